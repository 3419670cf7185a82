# A catalogue for each component. The target update_translations collects the texts from the sources.

set(MIMAMORI_CATALOGUES "")
set(update_commands "")
macro(mimamori_add_catalogue name)
    list(APPEND MIMAMORI_CATALOGUES ${PROJECT_SOURCE_DIR}/translations/${name}_ja.ts)
    list(APPEND update_commands COMMAND Qt6::lupdate -silent -no-obsolete -locations none -extensions cpp,h
        -I shared -I cli ${ARGN} -source-language en -target-language ja -ts translations/${name}_ja.ts)
endmacro()

mimamori_add_catalogue(shared shared)
mimamori_add_catalogue(cli cli)
mimamori_add_catalogue(page dashboard-web)

add_custom_target(update_translations ${update_commands} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
