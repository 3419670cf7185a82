find_package(Qt6 REQUIRED COMPONENTS Widgets)

mimamori_add_test(devicesview LIBRARIES Mimamori::Model)
mimamori_add_test(uitablemodel LIBRARIES Mimamori::Model)

mimamori_add_library(DesktopSupport desktop.cpp)
target_link_libraries(mimamori_desktopsupport PUBLIC Mimamori::TestSupport)
mimamori_add_test(desktop LIBRARIES Mimamori::DesktopSupport Mimamori::Phone)

if(MIMAMORI_PRECOMPILE_HEADERS)
    mimamori_add_precompiled_header(mimamori_widgets_test_pch
        HEADERS <QSignalSpy> <QTest> LIBRARIES Qt6::Network Qt6::Test Qt6::Widgets)
endif()
set(MIMAMORI_PCH_TARGET mimamori_widgets_test_pch)
mimamori_add_test(chatwindow LIBRARIES Mimamori::ExampleChat Mimamori::UiClientTestSupport)
mimamori_add_test(desk LIBRARIES Mimamori::Dashboard)
mimamori_add_test(firstday LAUNCHER ${PROJECT_SOURCE_DIR}/tests/tools/with-namespaces.sh
    LIBRARIES Mimamori::Dashboard Mimamori::OtherHost)
mimamori_add_test(firstuse LIBRARIES Mimamori::Dashboard)
mimamori_add_test(threedashboards LIBRARIES Mimamori::BrowserSupport Mimamori::Dashboard)
mimamori_add_test(window LIBRARIES Mimamori::Dashboard)
mimamori_add_test(windowdevices LIBRARIES Mimamori::Dashboard Mimamori::DeviceSupport)

add_executable(dashboardbenchmark ../benchmark/dashboardbenchmark.cpp)
mimamori_configure_target(dashboardbenchmark)
set_target_properties(dashboardbenchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(dashboardbenchmark PRIVATE Mimamori::Dashboard Mimamori::DesktopSupport)
