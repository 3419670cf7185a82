mimamori_add_shared_library(Control
    autoservice.cpp
    backgroundreader.h
    changestream.cpp
    connectedhost.cpp
    controller.h
    localcontroller.cpp
    modelmanager.cpp
    ollamaclient.cpp
    ollamas.cpp
    ollamasource.cpp
    pendingunloads.cpp
    processservice.cpp
    remotecontroller.cpp
    restore.cpp
    servicemanager.cpp

    installedservice_linux.cpp

    installedservice_windows.cpp
    scm/scmservice_windows.cpp
    scm/serviceaccount_windows.cpp
    scm/servicecommandline_windows.cpp
    scm/servicehandle_windows.cpp
)
target_link_libraries(mimamori_control PUBLIC Mimamori::Home)
if(NOT WIN32)
    target_sources(mimamori_control PRIVATE
        systemd/systemdbus.cpp
        systemd/systemdservice.cpp
        systemd/unitfile.cpp
        systemd/unitstate.cpp
    )
    target_link_libraries(mimamori_control PRIVATE Qt6::DBus)
endif()
