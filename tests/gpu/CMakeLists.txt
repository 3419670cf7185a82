mimamori_add_test(gpucards LIBRARIES Mimamori::Control Mimamori::Model)
mimamori_add_test(reservation LIBRARIES Mimamori::BrainFixture Mimamori::Ollama Mimamori::UiClientTestSupport)
mimamori_add_test(usemodel)
