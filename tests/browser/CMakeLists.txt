mimamori_add_library(BrowserSupport
    browser.cpp
    nginx.cpp
    pagefixture.cpp
    tab.cpp
)
target_link_libraries(mimamori_browsersupport PUBLIC Mimamori::TestSupport)

mimamori_add_library(Phone phone.cpp)
target_link_libraries(mimamori_phone PUBLIC Mimamori::BrowserSupport Mimamori::DeviceSupport Mimamori::UiClientTestSupport)

mimamori_add_test(browserclient LIBRARIES Mimamori::BrowserSupport)
mimamori_add_test(browserconversation LIBRARIES Mimamori::BrowserSupport Mimamori::UiClientTestSupport)
mimamori_add_test(chatfaults LIBRARIES Mimamori::Phone)
mimamori_add_test(chatpage LIBRARIES Mimamori::Phone)
mimamori_add_test(newphone LAUNCHER ${PROJECT_SOURCE_DIR}/tests/tools/with-namespaces.sh
    LIBRARIES Mimamori::OtherHost Mimamori::Phone)
mimamori_add_test(pageaccess LIBRARIES Mimamori::BrowserSupport)
mimamori_add_test(pageactions LIBRARIES Mimamori::BrowserSupport)
mimamori_add_test(pagedevices LIBRARIES Mimamori::BrowserSupport Mimamori::DeviceSupport)
mimamori_add_test(pagedisplay LIBRARIES Mimamori::BrowserSupport)
mimamori_add_test(pagefiles)
mimamori_add_test(pagemodels LIBRARIES Mimamori::BrowserSupport)
