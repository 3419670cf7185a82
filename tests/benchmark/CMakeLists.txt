mimamori_add_library(Fleet fleet.cpp)
target_link_libraries(mimamori_fleet PUBLIC Mimamori::TestSupport PRIVATE Mimamori::Settings)
mimamori_add_test(load LIBRARIES Mimamori::Fleet)

add_executable(benchmark age.cpp benchmark.cpp chat.cpp devices.cpp gateway.cpp latency.cpp load.cpp mcp.cpp peers.cpp rest.cpp scale.cpp timeline.cpp)
target_link_libraries(benchmark PRIVATE Mimamori::BrainFixture Mimamori::BrowserSupport Mimamori::Fleet Mimamori::History
    Mimamori::McpFixture Mimamori::Phone Mimamori::Timeline)
add_executable(conversationbenchmark conversationbenchmark.cpp)
target_link_libraries(conversationbenchmark PRIVATE Mimamori::BrainFixture Mimamori::TestSupport)
foreach(name benchmark conversationbenchmark)
    mimamori_configure_target(${name})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
endforeach()
