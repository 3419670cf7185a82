mimamori_add_test(clientscenarios SOURCES driver.cpp qtdriver.cpp relay.cpp LIBRARIES Mimamori::UiClientTestSupport)
foreach(name npmpackage pippackage pythonconversation)
    mimamori_add_test(${name} LIBRARIES Mimamori::UiClientTestSupport)
endforeach()
