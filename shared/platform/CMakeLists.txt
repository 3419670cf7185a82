mimamori_add_shared_library(Platform
    files.cpp
    homepaths.cpp
    hostid.cpp
    httpclient.cpp
    instancelock.cpp
    leftovers.cpp
    loopback.cpp
    terminationwatcher.h
    tokensource.cpp

    clock_linux.cpp
    descendants_linux.cpp
    desktop_linux.cpp
    detach_unix.cpp
    eventloop_linux.cpp
    exit_unix.cpp
    filelock_unix.cpp
    files_unix.cpp
    homepaths_unix.cpp
    hostid_linux.cpp
    instancelock_linux.cpp
    processes_linux.cpp
    sockets_linux.cpp
    terminationwatcher_unix.cpp

    api_windows.cpp
    clock_windows.cpp
    desktop_windows.cpp
    detach_windows.cpp
    eventloop_windows.cpp
    exit_windows.cpp
    filelock_windows.cpp
    files_windows.cpp
    homepaths_windows.cpp
    hostid_windows.cpp
    instancelock_windows.cpp
    job_windows.cpp
    loginentry_windows.cpp
    processes_windows.cpp
    security_windows.cpp
    sockets_windows.cpp
    terminationwatcher_windows.cpp
)
target_link_libraries(mimamori_platform PUBLIC Mimamori::Protocol Qt6::Network)
if(WIN32)
    target_link_libraries(mimamori_platform PRIVATE advapi32 iphlpapi ole32 shell32 user32 uuid ws2_32)
endif()
