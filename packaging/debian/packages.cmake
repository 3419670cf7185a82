# CPack's settings. build.sh gives the build folder, the version and the maintainer.

set(CPACK_GENERATOR DEB)
set(CPACK_CMAKE_GENERATOR Ninja)
set(CPACK_PACKAGE_NAME mimamori)
set(CPACK_PACKAGE_FILE_NAME mimamori)
set(CPACK_PACKAGE_DESCRIPTION Mimamori)
set(CPACK_PACKAGE_VERSION $ENV{PACKAGE_VERSION})
set(CPACK_PACKAGE_CONTACT $ENV{PACKAGE_MAINTAINER})
set(CPACK_INSTALL_CMAKE_PROJECTS $ENV{PACKAGE_BUILD} Mimamori ALL /)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/finish.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

macro(add_package component)
    cmake_parse_arguments(arg "" "NAME;SECTION;ARCHITECTURE;DEPENDS;RECOMMENDS;SUGGESTS" DESCRIPTION ${ARGN})
    list(APPEND CPACK_COMPONENTS_ALL ${component})
    string(TOUPPER CPACK_DEBIAN_${component} prefix)
    foreach(field NAME SECTION ARCHITECTURE DEPENDS RECOMMENDS SUGGESTS)
        set(${prefix}_PACKAGE_${field} ${arg_${field}})
    endforeach()
    list(JOIN arg_DESCRIPTION "\n" ${prefix}_DESCRIPTION)
endmacro()

set(command_line "mimamori (= ${CPACK_PACKAGE_VERSION})")

add_package(cli NAME mimamori SECTION utils
    SUGGESTS "mimamori-server, mimamori-dashboard, git"
    DESCRIPTION "watch over a self-hosted AI assistant and its UIs - command line"
    "Shows and controls a Mimamori Brain, on this host or on another, asks it"
    "questions, and runs any program as a monitored UI. It is all that a host with"
    "only UIs needs."
)
# Qt loads the SQLite driver, the platform plugins and libsecret at run time, where dpkg-shlibdeps cannot see it.
add_package(server NAME mimamori-server SECTION net
    DEPENDS "${command_line}, libqt6sql6-sqlite"
    RECOMMENDS "ca-certificates"
    SUGGESTS "dbus-user-session"
    DESCRIPTION "watch over a self-hosted AI assistant and its UIs - servers"
    "The Brain, which answers questions and takes the heartbeats of UIs, and the"
    "web view, which serves the page and remote dashboards. They need no display."
    "Their systemd user units are not enabled."
)
add_package(dashboard NAME mimamori-dashboard SECTION utils
    DEPENDS "${command_line}, qt6-qpa-plugins, libsecret-1-0, hicolor-icon-theme"
    RECOMMENDS "fonts-noto-cjk"
    SUGGESTS "qt6-wayland"
    DESCRIPTION "watch over a self-hosted AI assistant and its UIs - dashboard"
    "A window and a tray icon, in English and Japanese, which show a Mimamori"
    "Brain, its UIs and its models, on this host or on another."
)
add_package(uiclient NAME libmimamori-dev SECTION libdevel
    DEPENDS "qt6-base-dev (>= 6.4)"
    DESCRIPTION "make a Qt program a monitored UI of Mimamori"
    "The headers, static libraries and CMake package of Mimamori::UiClient. A"
    "program that links it needs only Qt Core and Qt Network at run time."
)
add_package(python NAME python3-mimamori-uiclient SECTION python ARCHITECTURE all
    DEPENDS "python3 (>= 3.11)"
    DESCRIPTION "make a Python program a monitored UI of Mimamori"
    "The module mimamori_uiclient, which sends heartbeats and questions to a"
    "Mimamori Brain. It needs only the standard library."
)
