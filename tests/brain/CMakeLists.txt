mimamori_add_test(monitor LIBRARIES Mimamori::Liveness)
mimamori_add_test(monitormodel SOURCES naivemonitor.cpp LIBRARIES Mimamori::Liveness)
mimamori_add_test(registry LIBRARIES Mimamori::Registry)
mimamori_add_test(timeline LIBRARIES Mimamori::Access Mimamori::Recorder)
