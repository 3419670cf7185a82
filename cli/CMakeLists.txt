mimamori_add_program(mimamori
    chat/chatcommands.cpp
    chat/dialogue.cpp
    chat/linereader.cpp
    command.cpp
    commands.cpp
    connectcommand.cpp
    controlcommands.cpp
    doctor/checks.cpp
    doctor/doctorcommand.cpp
    doctor/lan.cpp
    doctor/wsl.cpp
    help.cpp
    homecommands.cpp
    main.cpp
    modelchoice.cpp
    modelcommands.cpp
    modelsview.cpp
    monitoredui.cpp
    restorecommand.cpp
    run/gitcheckout.cpp
    run/processtree.h
    run/runcommand.cpp
    run/urlprobe.cpp
    selection.cpp
    service/servicecommand.cpp
    servicecommands.cpp
    servicestate.cpp
    statuscommand.cpp
    statusview.cpp
    table.cpp
    terminal.cpp
    uicommands.cpp
    window.cpp

    doctor/exposure_unix.cpp
    run/keeper_linux.cpp
    run/processtree_linux.cpp
    service/autostart_linux.cpp
    service/servicecommand_linux.cpp
    service/unitinstaller_linux.cpp
    service/unitplan_linux.cpp
    terminal_unix.cpp

    doctor/exposure_windows.cpp
    run/processtree_windows.cpp
    service/loginui_windows.cpp
    service/servers_windows.cpp
    service/servicecommand_windows.cpp
    service/uis_windows.cpp
    terminal_windows.cpp
)
target_include_directories(mimamori PRIVATE .)
target_link_libraries(mimamori PRIVATE Mimamori::BuildInfo Mimamori::Control Mimamori::Model Mimamori::UiClient)
target_include_directories(mimamori PRIVATE ${PROJECT_SOURCE_DIR}/uiclient)

if(WIN32)
    mimamori_add_program(mimamori-login service/login_windows.cpp service/loginui_windows.cpp)
    set_target_properties(mimamori-login PROPERTIES WIN32_EXECUTABLE ON)
    target_include_directories(mimamori-login PRIVATE .)
    target_link_libraries(mimamori-login PRIVATE Mimamori::Home)
endif()
if(WIN32 AND MIMAMORI_BUILD_SERVERS)
    mimamori_add_program(mimamori-service-helper service/helper_windows.cpp)
    target_link_libraries(mimamori-service-helper PRIVATE Mimamori::Control)
endif()
