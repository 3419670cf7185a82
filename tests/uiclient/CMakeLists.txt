mimamori_add_library(UiClientTestSupport assistants.cpp cannedserver.cpp uitesting.cpp)
target_include_directories(mimamori_uiclienttestsupport PUBLIC ${PROJECT_SOURCE_DIR}/uiclient)
target_link_libraries(mimamori_uiclienttestsupport PUBLIC Mimamori::TestSupport Mimamori::UiClient)

foreach(name beatschedule brainaddress conversation conversationcommands conversationmodel goodbyes package pythonclient run twins uiclient)
    mimamori_add_test(${name} LIBRARIES Mimamori::UiClientTestSupport)
endforeach()
mimamori_add_test(lineeditor SOURCES pseudoterminal.cpp LIBRARIES Mimamori::UiClientTestSupport util)
# It compiles other projects.
set_tests_properties(package PROPERTIES TIMEOUT 900 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=900000)
set_source_files_properties(tst_package.cpp PROPERTIES COMPILE_DEFINITIONS
    "CMAKE_PROGRAM=\"${CMAKE_COMMAND}\";CXX_COMPILER=\"${CMAKE_CXX_COMPILER}\";QT_PACKAGE=\"${Qt6_DIR}\"")
