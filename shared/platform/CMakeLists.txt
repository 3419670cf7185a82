mimamori_add_shared_library(Platform
    files.cpp
    homepaths.cpp
    hostid.cpp
    httpclient.cpp
    instancelock.cpp
    loopback.cpp
    terminationwatcher.h
    tokensource.cpp

    clock_linux.cpp
    descendants_linux.cpp
    desktop_linux.cpp
    eventloop_linux.cpp
    filelock_unix.cpp
    files_unix.cpp
    homepaths_unix.cpp
    hostid_linux.cpp
    instancelock_linux.cpp
    processes_linux.cpp
    sockets_linux.cpp
    terminationwatcher_unix.cpp
)
target_link_libraries(mimamori_platform PUBLIC Mimamori::Protocol Qt6::Network)
