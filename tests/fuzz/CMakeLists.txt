mimamori_add_library(FuzzTargets
    filetargets.cpp
    gatewaytargets.cpp
    mcptarget.cpp
    oracle.cpp
    requesttargets.cpp
    sessiontarget.cpp
    streamtargets.cpp
    timelinetarget.cpp
)
target_include_directories(mimamori_fuzztargets PRIVATE ${PROJECT_SOURCE_DIR}/uiclient)
target_link_libraries(mimamori_fuzztargets
    PUBLIC Mimamori::TestSupport
    PRIVATE Mimamori::Connections Mimamori::Gateway Mimamori::Liveness Mimamori::OpenAi
        Mimamori::History Mimamori::Model Mimamori::Recorder Mimamori::Registry Mimamori::Server Mimamori::UiClient)

mimamori_add_test(fuzz LIBRARIES Mimamori::FuzzTargets)

# Any compiler checks the entry points, but only the preset "sanitize" has a libFuzzer to call them.
if(MIMAMORI_SANITIZED)
    add_executable(fuzzer fuzzer.cpp)
    set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzzer OBJECT fuzzer.cpp)
endif()
mimamori_configure_target(fuzzer)
target_link_libraries(fuzzer PRIVATE Mimamori::FuzzTargets)
