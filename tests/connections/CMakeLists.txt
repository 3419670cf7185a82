find_package(Qt6 REQUIRED COMPONENTS DBus)

mimamori_add_test(connectionstore LIBRARIES Mimamori::Connections)
mimamori_add_test(tokenvault LIBRARIES Mimamori::Connections Qt6::DBus)
