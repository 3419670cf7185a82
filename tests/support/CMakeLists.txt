mimamori_add_library(TestSupport
    childprocess.cpp
    fakeollama.cpp
    http.cpp
    installation.cpp
    rawconnection.cpp
    scriptedollama.cpp
    scriptedserver.cpp
    testing.cpp

    processcontrol_linux.cpp
    processcontrol_windows.cpp
)
if(NOT WIN32)
    target_sources(mimamori_testsupport PRIVATE ollama.cpp powershell.cpp tinymodel.cpp)
endif()
target_include_directories(mimamori_testsupport PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(mimamori_testsupport PUBLIC Mimamori::Platform Qt6::Test)
set_source_files_properties(testing.cpp PROPERTIES COMPILE_DEFINITIONS
    "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\";BUILD_FOLDER=\"${PROJECT_BINARY_DIR}\"")

mimamori_add_library(DeviceSupport device.cpp invitations.cpp)
target_link_libraries(mimamori_devicesupport PUBLIC Mimamori::TestSupport PRIVATE Mimamori::Control)
