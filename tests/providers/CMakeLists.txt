mimamori_add_library(ProviderSupport
    anthropicrules.cpp asker.cpp llamaserver.cpp openairules.cpp requestrules.cpp strictprovider.cpp)
target_link_libraries(mimamori_providersupport PUBLIC Mimamori::Providers Mimamori::TestSupport)

mimamori_add_test(providers LIBRARIES Mimamori::BrowserSupport Mimamori::ProviderSupport)
mimamori_add_test(providerfaults LIBRARIES Mimamori::ProviderSupport)
mimamori_add_test(faithfulness LIBRARIES Mimamori::ProviderSupport)
mimamori_add_test(endings LIBRARIES Mimamori::BrainFixture Mimamori::ProviderSupport)
