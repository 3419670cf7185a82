mimamori_add_library(UiClient
    beatschedule.cpp
    brainaccess.cpp
    brainaddress.cpp
    brainlink.cpp
    conversation.cpp
    conversationmodel.cpp
    conversationreply.cpp
    optionmaps.cpp
    tomlscanner.cpp
    turnstream.cpp
    uiclient.cpp
)
target_sources(mimamori_uiclient PUBLIC FILE_SET HEADERS BASE_DIRS include
    FILES include/mimamori/conversation.h include/mimamori/conversationmodel.h include/mimamori/uiclient.h)
target_link_libraries(mimamori_uiclient PRIVATE Mimamori::Platform Mimamori::Protocol)

if(MIMAMORI_BUILD_PROGRAMS)
    mimamori_add_program(mimamori-example-ui examples/headless/main.cpp)
    target_link_libraries(mimamori-example-ui PRIVATE Mimamori::UiClient)
    target_compile_definitions(mimamori-example-ui PRIVATE EXAMPLE_VERSION="${PROJECT_VERSION}")
endif()

if(NOT MIMAMORI_INSTALL_UICLIENT)
    return()
endif()

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Mimamori)
write_basic_package_version_file(MimamoriConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS mimamori_uiclient mimamori_platform mimamori_protocol EXPORT MimamoriTargets
    ARCHIVE COMPONENT uiclient
    FILE_SET HEADERS COMPONENT uiclient)
install(EXPORT MimamoriTargets NAMESPACE Mimamori:: DESTINATION ${package_folder} COMPONENT uiclient)
install(FILES MimamoriConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/MimamoriConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT uiclient)
install(FILES python/mimamori_uiclient.py DESTINATION ${CMAKE_INSTALL_DATADIR}/mimamori COMPONENT uiclient)
install(DIRECTORY python/mimamori_conversation DESTINATION ${CMAKE_INSTALL_DATADIR}/mimamori COMPONENT uiclient
    PATTERN __pycache__ EXCLUDE)
