mimamori_add_shared_library(Storage
    disklanes.cpp
    diskqueue.cpp
    generations.cpp
    logging.cpp
    memorybudget.cpp
    registryformat.cpp
    storedformat.cpp
)
target_link_libraries(mimamori_storage PUBLIC Mimamori::Platform)
