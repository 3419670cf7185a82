mimamori_add_test(deviceroll LIBRARIES Mimamori::Access)
mimamori_add_test(devices LIBRARIES Mimamori::Access Mimamori::BrainFixture Mimamori::DeviceSupport)
mimamori_add_test(devicecommands LAUNCHER ${PROJECT_SOURCE_DIR}/tests/tools/with-namespaces.sh
    LIBRARIES Mimamori::BrainFixture Mimamori::DeviceSupport)
