mimamori_add_shared_library(Storage
    diskqueue.cpp
    generations.cpp
    logging.cpp
    registryformat.cpp
    storedformat.cpp
)
target_link_libraries(mimamori_storage PUBLIC Mimamori::Platform)
