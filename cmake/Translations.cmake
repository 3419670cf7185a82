# A catalogue for each component. The target update_translations collects the texts from the sources into
# them, and check_translations fails if one is not translated.

set(MIMAMORI_CATALOGUES "")
set(update_commands "")
set(check_commands "")
macro(mimamori_add_catalogue name)
    set(catalogue ${PROJECT_SOURCE_DIR}/translations/${name}_ja.ts)
    set(collected ${PROJECT_BINARY_DIR}/${name}_ja.ts)
    set(collect Qt6::lupdate -silent -no-obsolete -locations none -extensions cpp,h -source-language en
        -target-language ja -I shared -I cli -I uiclient/include ${ARGN} -ts)
    list(APPEND MIMAMORI_CATALOGUES ${catalogue})
    list(APPEND update_commands COMMAND ${collect} ${catalogue})
    list(APPEND check_commands
        COMMAND ${collect} ${collected}
        COMMAND python3 tools/check_translations.py ${collected} ${catalogue})
endmacro()

file(GLOB uiclient_sources ${PROJECT_SOURCE_DIR}/uiclient/*.cpp ${PROJECT_SOURCE_DIR}/uiclient/*.h)
mimamori_add_catalogue(shared shared ${uiclient_sources})
mimamori_add_catalogue(cli cli)
mimamori_add_catalogue(page dashboard-web)
mimamori_add_catalogue(dashboard dashboard-gui -I dashboard-gui)
mimamori_add_catalogue(chat uiclient/examples/chat)

add_custom_target(update_translations ${update_commands} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMENT "Collecting the texts")
add_custom_target(check_translations ${check_commands} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMENT "Collecting the texts")
