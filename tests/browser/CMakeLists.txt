find_package(Qt6 REQUIRED COMPONENTS WebSockets)

mimamori_add_library(BrowserSupport
    browser.cpp
    nginx.cpp
    pagefixture.cpp
    tab.cpp
)
target_link_libraries(mimamori_browsersupport PUBLIC Mimamori::TestSupport PRIVATE Qt6::WebSockets)

mimamori_add_test(browserclient LIBRARIES Mimamori::BrowserSupport)
mimamori_add_test(chatpage LIBRARIES Mimamori::BrowserSupport Mimamori::UiClientTestSupport)
mimamori_add_test(pageaccess LIBRARIES Mimamori::BrowserSupport)
mimamori_add_test(pageactions LIBRARIES Mimamori::BrowserSupport)
mimamori_add_test(pagedevices LIBRARIES Mimamori::BrowserSupport Mimamori::DeviceSupport)
mimamori_add_test(pagedisplay LIBRARIES Mimamori::BrowserSupport)
mimamori_add_test(pagefiles)
mimamori_add_test(pagemodels LIBRARIES Mimamori::BrowserSupport)
