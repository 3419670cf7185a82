# These run beside a private systemd user manager.
set(launcher ${PROJECT_SOURCE_DIR}/tests/tools/with-systemd.sh)
mimamori_add_test(systemdservice LAUNCHER ${launcher} SOURCES account.cpp LIBRARIES Mimamori::Control)
mimamori_add_test(serviceinstall LAUNCHER ${launcher} SOURCES account.cpp)
