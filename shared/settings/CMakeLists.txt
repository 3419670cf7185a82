mimamori_add_shared_library(Settings
    assistantsettings.cpp
    configeditor.cpp
    connectedhost.cpp
    initialize.cpp
    mcpsettings.cpp
    ollamahost.cpp
    settings.cpp
    settingsreader.cpp
    tomlentries.cpp
)
target_link_libraries(mimamori_settings PUBLIC Mimamori::Access PRIVATE tomlplusplus::tomlplusplus)
