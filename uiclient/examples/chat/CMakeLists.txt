find_package(Qt6 REQUIRED COMPONENTS Widgets)
set(MIMAMORI_PCH_TARGET mimamori_widgets_pch)

mimamori_add_library(ExampleChat chatwindow.cpp messageview.cpp parts.cpp wording.cpp)
target_include_directories(mimamori_examplechat PUBLIC .)
target_link_libraries(mimamori_examplechat PUBLIC Mimamori::UiClient Qt6::Network Qt6::Widgets)

# The shared catalogue has the library's own messages.
set(catalogues ${PROJECT_SOURCE_DIR}/translations/chat_ja.ts ${PROJECT_SOURCE_DIR}/translations/shared_ja.ts)
add_custom_command(OUTPUT chat_ja.qm
    COMMAND Qt6::lrelease -silent -nounfinished ${catalogues} -qm chat_ja.qm
    DEPENDS ${catalogues}
    COMMENT "Compiling the example chat's Japanese texts"
)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/chat_ja.qm PROPERTIES QT_RESOURCE_ALIAS chat_ja.qm)
qt_add_resources(mimamori_examplechat chat PREFIX /chat FILES chat.qss ${CMAKE_CURRENT_BINARY_DIR}/chat_ja.qm)

mimamori_add_program(mimamori-example-chat main.cpp)
set_target_properties(mimamori-example-chat PROPERTIES WIN32_EXECUTABLE ON DISABLE_PRECOMPILE_HEADERS "${WIN32}")
target_link_libraries(mimamori-example-chat PRIVATE Mimamori::ExampleChat)
target_compile_definitions(mimamori-example-chat PRIVATE EXAMPLE_VERSION="${PROJECT_VERSION}")
