mimamori_add_shared_library(Timeline
    auditevents.cpp
    timelinemark.cpp
    timelinereader.cpp
    timelinestore.cpp
)
target_link_libraries(mimamori_timeline PUBLIC Mimamori::Storage)
