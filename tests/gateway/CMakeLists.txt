mimamori_add_test(gateway LIBRARIES Mimamori::BrainFixture)
mimamori_add_test(sdks)
