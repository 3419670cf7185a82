mimamori_add_shared_library(Control
    changestream.cpp
    controller.h
    localcontroller.cpp
    processservice.cpp
    remotecontroller.cpp
    restore.cpp
    servicemanager.cpp

    installedservice_linux.cpp
)
target_link_libraries(mimamori_control PUBLIC Mimamori::Home)
