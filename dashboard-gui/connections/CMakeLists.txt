find_package(Qt6Keychain REQUIRED)

mimamori_add_library(Connections
    connectionstore.cpp
    tokenvault.cpp

    keychaincheck_linux.cpp
    keychaincheck_windows.cpp
)
target_include_directories(mimamori_connections PUBLIC ..)
target_link_libraries(mimamori_connections PUBLIC Mimamori::Settings PRIVATE Qt6Keychain::Qt6Keychain)
if(NOT WIN32)
    target_link_libraries(mimamori_connections PRIVATE Qt6::DBus)
endif()
