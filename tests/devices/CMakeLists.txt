mimamori_add_test(deviceroll LIBRARIES Mimamori::Access)
mimamori_add_test(devices LIBRARIES Mimamori::Access Mimamori::BrainFixture Mimamori::DeviceSupport)
