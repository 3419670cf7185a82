add_executable(benchmark benchmark.cpp)
mimamori_configure_target(benchmark)
set_target_properties(benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(benchmark PRIVATE Mimamori::TestSupport)
