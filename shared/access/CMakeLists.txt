mimamori_add_shared_library(Access
    actionpipeline.cpp
    auditlog.cpp
    auditor.cpp
    authority.cpp
    devicefile.cpp
    deviceroll.cpp
    devices.cpp
    tokenstore.cpp
)
target_link_libraries(mimamori_access PUBLIC Mimamori::Storage)
