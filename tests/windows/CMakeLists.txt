# Of the other folders' tests, those that need nothing of Linux's.
foreach(name audit logging protocol settings)
    mimamori_add_test(${name} FOLDER ../shared LIBRARIES Mimamori::Home)
endforeach()

mimamori_add_test(windowsplatform LIBRARIES Mimamori::Control)
mimamori_add_test(windowscommands SOURCES ${PROJECT_SOURCE_DIR}/brain/tools/keeper_windows.cpp)
target_include_directories(tst_windowscommands PRIVATE ${PROJECT_SOURCE_DIR}/brain)

if(MIMAMORI_BUILD_SERVERS)
    mimamori_add_test(registry FOLDER ../brain LIBRARIES Mimamori::Registry)
    mimamori_add_test(windowsservers LIBRARIES Mimamori::Control)
endif()
if(MIMAMORI_BUILD_DASHBOARD)
    find_package(Qt6 REQUIRED COMPONENTS Widgets)
    mimamori_add_test(windowsdesktop LIBRARIES Mimamori::Dashboard)
endif()
