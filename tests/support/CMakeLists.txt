mimamori_add_library(TestSupport
    childprocess.cpp
    fakeollama.cpp
    http.cpp
    installation.cpp
    ollama.cpp
    rawconnection.cpp
    scriptedollama.cpp
    scriptedserver.cpp
    testing.cpp
    tinymodel.cpp
)
target_include_directories(mimamori_testsupport PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(mimamori_testsupport PUBLIC Mimamori::Platform Qt6::Test)
set_source_files_properties(testing.cpp PROPERTIES COMPILE_DEFINITIONS
    "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\";BUILD_FOLDER=\"${PROJECT_BINARY_DIR}\"")
