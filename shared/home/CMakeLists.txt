mimamori_add_shared_library(Home
    assistantsettings.cpp
    auditlog.cpp
    auditor.cpp
    authority.cpp
    configeditor.cpp
    diskqueue.cpp
    generations.cpp
    initialize.cpp
    logging.cpp
    modelcatalog.cpp
    ollamanames.cpp
    registryformat.cpp
    serverprogram.cpp
    servicerecord.cpp
    settings.cpp
    settingsreader.cpp
    storedformat.cpp
    tokenstore.cpp
    tomlentries.cpp

    servicenotifier_linux.cpp
    servicenotifier_windows.cpp
)
target_link_libraries(mimamori_home PUBLIC Mimamori::Platform PRIVATE tomlplusplus::tomlplusplus)
