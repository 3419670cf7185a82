mimamori_add_library(McpFixture mcpfixture.cpp)
target_link_libraries(mimamori_mcpfixture PUBLIC Mimamori::BrainFixture)

add_executable(conformanceclient conformanceclient.cpp)
mimamori_configure_target(conformanceclient)
set_target_properties(conformanceclient PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(conformanceclient PRIVATE Mimamori::Mcp Mimamori::TestSupport)

mimamori_add_test(mcpfaults LIBRARIES Mimamori::McpFixture)
mimamori_add_test(mcpservers LAUNCHER ${PROJECT_SOURCE_DIR}/tests/tools/with-namespaces.sh
    LIBRARIES Mimamori::McpFixture Mimamori::Phone)
add_dependencies(tst_mcpservers conformanceclient)
