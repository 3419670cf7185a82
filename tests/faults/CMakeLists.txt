# Preloaded into the programs under test, so without Qt, and without a sanitizer's hooks into the same calls.
add_library(faultydisk MODULE faultydisk_preload.cpp)
mimamori_set_compile_options(faultydisk)
target_compile_options(faultydisk PRIVATE -fno-sanitize=all)
set_target_properties(faultydisk PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

set(launcher ${PROJECT_SOURCE_DIR}/tests/tools/with-namespaces.sh)
mimamori_add_test(storage LAUNCHER ${launcher} SOURCES disks.cpp scenarios.cpp
    LIBRARIES Mimamori::Access Mimamori::BrainFixture Mimamori::DeviceSupport Mimamori::History Qt6::Sql)
add_dependencies(tst_storage faultydisk)
mimamori_add_library(OtherHost otherhost.cpp)
target_link_libraries(mimamori_otherhost PUBLIC Mimamori::TestSupport)
mimamori_add_test(network LAUNCHER ${launcher}
    LIBRARIES Mimamori::BrainFixture Mimamori::OtherHost Mimamori::UiClientTestSupport)
mimamori_add_test(soak LIBRARIES Mimamori::BrainFixture)
