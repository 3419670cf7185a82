mimamori_add_shared_library(Control
    autoservice.cpp
    backgroundreader.h
    changestream.cpp
    controller.h
    deviceactions.cpp
    gpucards.cpp
    joining.cpp
    localcontroller.cpp
    modelactions.cpp
    periodcache.cpp
    processservice.cpp
    reach.cpp
    switchactions.cpp
    remotecontroller.cpp
    restore.cpp
    servicemanager.cpp
    stoprequest.cpp
    windowshost.cpp

    installedservice_linux.cpp

    installedservice_windows.cpp
    scm/scmservice_windows.cpp
    scm/serviceaccount_windows.cpp
    scm/servicecommandline_windows.cpp
    scm/servicehandle_windows.cpp
)
target_link_libraries(mimamori_control PUBLIC Mimamori::Ollama Mimamori::Server Mimamori::Timeline)
if(NOT WIN32)
    target_sources(mimamori_control PRIVATE
        systemd/systemdbus.cpp
        systemd/systemdservice.cpp
        systemd/unitfile.cpp
        systemd/unitstate.cpp
    )
    target_link_libraries(mimamori_control PRIVATE Qt6::DBus)
endif()
