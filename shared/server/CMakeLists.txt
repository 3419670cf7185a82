mimamori_add_shared_library(Server
    homekeeper.cpp
    serverprogram.cpp
    servicerecord.cpp

    servicenotifier_linux.cpp
    servicenotifier_windows.cpp
)
target_link_libraries(mimamori_server PUBLIC Mimamori::Settings)
