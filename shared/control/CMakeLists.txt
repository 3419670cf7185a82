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
    systemd/systemdbus.cpp
    systemd/systemdservice.cpp
    systemd/unitfile.cpp
    systemd/unitstate.cpp
)
target_link_libraries(mimamori_control PUBLIC Mimamori::Home PRIVATE Qt6::DBus)
