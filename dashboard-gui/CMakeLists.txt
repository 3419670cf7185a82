find_package(Qt6 REQUIRED COMPONENTS Widgets)

add_subdirectory(connections)

if(MIMAMORI_PRECOMPILE_HEADERS)
    mimamori_add_precompiled_header(mimamori_widgets_pch
        HEADERS <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QLineEdit> <QMainWindow> <QMenu>
            <QPainter> <QPushButton> <QTreeView>
        LIBRARIES Qt6::Network Qt6::Widgets)
endif()
set(MIMAMORI_PCH_TARGET mimamori_widgets_pch)

mimamori_add_library(Dashboard
    desktop/places.cpp
    desktop/singleinstance.cpp
    desktop/tray.cpp
    devices/devicelines.cpp
    devices/devicespanel.cpp
    devices/invitationpanel.cpp
    devices/qrcodeview.cpp
    dialogs/confirmation.cpp
    dialogs/connectiondialog.cpp
    dialogs/connectiontrial.cpp
    feed/actions.cpp
    feed/devicefeed.cpp
    feed/feed.cpp
    feed/source.cpp
    firstday/firstdaypanel.cpp
    firstday/localsetup.cpp
    firstday/steps.cpp
    look/icons.cpp
    look/parts.cpp
    look/readingorder.cpp
    look/shapes.cpp
    look/steadybutton.cpp
    look/theme.cpp
    mainwindow.cpp
    panels/banners.cpp
    panels/brainpanel.cpp
    panels/connectionswitcher.cpp
    panels/modelspanel.cpp
    panels/overviewpanel.cpp
    panels/verdictview.cpp
    table/columnfitter.cpp
    table/uidelegate.cpp
    table/uisection.cpp
    table/uitable.cpp
    timeline/eventlist.cpp
    timeline/targetpanel.cpp
    timeline/timelinepanel.cpp
    windowmenu.cpp

    desktop/autostart_linux.cpp
    desktop/launch_linux.cpp

    desktop/autostart_windows.cpp
    desktop/launch_windows.cpp
)
target_link_libraries(mimamori_dashboard PUBLIC Mimamori::Connections Mimamori::Control Mimamori::Model Qt6::Widgets)
qt_add_resources(mimamori_dashboard dashboard PREFIX /dashboard BASE look FILES look/window.qss)

mimamori_add_program(mimamori-dashboard main.cpp)
set_target_properties(mimamori-dashboard PROPERTIES WIN32_EXECUTABLE ON DISABLE_PRECOMPILE_HEADERS "${WIN32}")
target_link_libraries(mimamori-dashboard PRIVATE Mimamori::BuildInfo Mimamori::Dashboard)
