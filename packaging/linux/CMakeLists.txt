# What "cmake --install" puts in place beside uiclient. Each component becomes a Debian package.

install(TARGETS mimamori COMPONENT cli)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/uiclient/web DESTINATION ${CMAKE_INSTALL_DATADIR}/mimamori COMPONENT cli)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/mimamori COMPONENT cli)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/README.ja.md
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/mimamori COMPONENT cli)
install(FILES ${PROJECT_SOURCE_DIR}/uiclient/python/mimamori_uiclient.py
    DESTINATION lib/python3/dist-packages COMPONENT python EXCLUDE_FROM_ALL)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/uiclient/python/mimamori_conversation
    ${PROJECT_SOURCE_DIR}/uiclient/python/mimamori_uiclient
    DESTINATION lib/python3/dist-packages COMPONENT python EXCLUDE_FROM_ALL PATTERN __pycache__ EXCLUDE)

find_program(MIMAMORI_PYTHON python3)
if(MIMAMORI_PYTHON AND NOT CMAKE_CROSSCOMPILING)
    add_custom_command(OUTPUT share/man/man1/mimamori.1
        COMMAND ${MIMAMORI_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/describe_commands.py $<TARGET_FILE:mimamori> share
        DEPENDS mimamori describe_commands.py completion.bash.in completion.zsh.in manual_en.roff manual_ja.roff
        COMMENT "Writing the manual pages and the completions"
    )
    add_custom_target(manual ALL DEPENDS share/man/man1/mimamori.1)
    install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/share/ TYPE DATA COMPONENT cli)
endif()

function(mimamori_install_program program component)
    install(TARGETS ${program} COMPONENT ${component})
    file(CONFIGURE OUTPUT ${program}.1 CONTENT ".so man1/mimamori.1\n")
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1
        COMPONENT ${component})
endfunction()

# The units name /usr/bin, so only a package takes them. Elsewhere "mimamori service install" writes its own.
function(mimamori_install_server program description)
    mimamori_install_program(${program} server)
    configure_file(server.service.in ${program}.service @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.service DESTINATION lib/systemd/user
        COMPONENT server EXCLUDE_FROM_ALL)
endfunction()

if(MIMAMORI_BUILD_SERVERS)
    mimamori_install_server(mimamori-brain "Mimamori Brain")
    mimamori_install_server(mimamori-web "Mimamori web view")
endif()

if(MIMAMORI_BUILD_DASHBOARD)
    mimamori_install_program(mimamori-dashboard dashboard)
    install(FILES mimamori-dashboard.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT dashboard)
    set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/page/icon.svg DESTINATION ${icons}/scalable/apps
        RENAME mimamori.svg COMPONENT dashboard)
    install(FILES mimamori.png DESTINATION ${icons}/48x48/apps COMPONENT dashboard)
endif()
