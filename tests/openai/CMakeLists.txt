mimamori_add_test(openai LIBRARIES Mimamori::BrowserSupport)
