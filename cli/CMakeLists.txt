mimamori_add_program(mimamori
    backup/archive.cpp
    backup/backup.cpp
    backup/backupcommand.cpp
    chat/chatcommands.cpp
    chat/dialogue.cpp
    chat/linereader.cpp
    commands/command.cpp
    commands/commands.cpp
    commands/connectcommand.cpp
    commands/controlcommands.cpp
    commands/gpucommands.cpp
    commands/homecommands.cpp
    commands/modelchoice.cpp
    commands/modelcommands.cpp
    commands/monitoredui.cpp
    commands/restorecommand.cpp
    commands/selection.cpp
    commands/spans.cpp
    commands/statuscommand.cpp
    commands/testcommand.cpp
    commands/timelinecommand.cpp
    commands/toolscommand.cpp
    commands/uicommands.cpp
    commands/updowncommands.cpp
    commands/window.cpp
    devices/devicecommands.cpp
    devices/invitation.cpp
    devices/join.cpp
    devices/roles.cpp
    doctor/checks.cpp
    doctor/doctorcommand.cpp
    doctor/lan.cpp
    doctor/providerchecks.cpp
    doctor/wsl.cpp
    main.cpp
    output/help.cpp
    output/statusview.cpp
    output/table.cpp
    output/terminal.cpp
    run/gitcheckout.cpp
    run/processtree.h
    run/runcommand.cpp
    run/startfault.cpp
    run/urlprobe.cpp
    service/servicecommand.cpp
    service/servicestate.cpp

    chat/keyboard_unix.cpp
    chat/lineeditor_unix.cpp
    doctor/exposure_unix.cpp
    output/terminal_unix.cpp
    run/keeper_linux.cpp
    run/processtree_linux.cpp
    run/startfault_linux.cpp
    run/wrapperscript_linux.cpp
    service/autostart_linux.cpp
    service/servicecommand_linux.cpp
    service/unitinstaller_linux.cpp
    service/unitplan_linux.cpp

    chat/lineeditor_windows.cpp
    doctor/exposure_windows.cpp
    output/terminal_windows.cpp
    run/processtree_windows.cpp
    run/startfault_windows.cpp
    service/loginui_windows.cpp
    service/servers_windows.cpp
    service/servicecommand_windows.cpp
    service/uis_windows.cpp
)
target_include_directories(mimamori PRIVATE .)
target_link_libraries(mimamori PRIVATE Mimamori::BuildInfo Mimamori::Control Mimamori::Model Mimamori::UiClient)
target_include_directories(mimamori PRIVATE ${PROJECT_SOURCE_DIR}/uiclient)

if(WIN32)
    mimamori_add_program(mimamori-login service/login_windows.cpp service/loginui_windows.cpp)
    set_target_properties(mimamori-login PROPERTIES WIN32_EXECUTABLE ON)
    target_include_directories(mimamori-login PRIVATE .)
    target_link_libraries(mimamori-login PRIVATE Mimamori::Settings)
else()
    target_link_libraries(mimamori PRIVATE LibEdit::LibEdit)
endif()
if(WIN32 AND MIMAMORI_BUILD_SERVERS)
    mimamori_add_program(mimamori-service-helper service/helper_windows.cpp)
    target_link_libraries(mimamori-service-helper PRIVATE Mimamori::Control)
endif()
