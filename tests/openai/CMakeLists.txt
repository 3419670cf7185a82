mimamori_add_test(openai LIBRARIES Mimamori::BrowserSupport)
mimamori_add_test(chatrequest LIBRARIES Mimamori::OpenAi)
