# The chat's files, with the ones that it shares and the Markdown library, as the resource folder :/chat.

find_file(MIMAMORI_MARKED_SCRIPT NAMES marked.min.js marked.umd.js PATHS /usr/share/javascript/marked
    NO_CMAKE_FIND_ROOT_PATH REQUIRED DOC "The browser build of marked, which reads the chat's Markdown")

function(mimamori_add_chat target)
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/chat/*)
    list(FILTER files EXCLUDE REGEX "\\.d\\.ts$")
    list(APPEND files ${PROJECT_SOURCE_DIR}/uiclient/web/uiclient.js ${PROJECT_SOURCE_DIR}/resources/page/dom.js)
    foreach(file IN LISTS files)
        cmake_path(GET file FILENAME name)
        set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
    endforeach()
    set_source_files_properties(${MIMAMORI_MARKED_SCRIPT} PROPERTIES QT_RESOURCE_ALIAS marked.js)
    qt_add_resources(${target} chat PREFIX /chat FILES ${files} ${MIMAMORI_MARKED_SCRIPT})
endfunction()
