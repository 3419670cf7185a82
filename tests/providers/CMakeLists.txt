mimamori_add_test(providers SOURCES asker.cpp llamaserver.cpp LIBRARIES Mimamori::BrowserSupport Mimamori::Providers)
mimamori_add_test(providerfaults SOURCES asker.cpp LIBRARIES Mimamori::Providers)
