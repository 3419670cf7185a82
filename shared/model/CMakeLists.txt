mimamori_add_shared_library(Model
    actiontexts.cpp
    answersview.cpp
    brainview.cpp
    devicesview.cpp
    errortexts.cpp
    historystrip.cpp
    invitationview.cpp
    language.cpp
    livetext.cpp
    look.cpp
    modelsview.cpp
    offers.cpp
    qrcode.cpp
    texts.cpp
    timelineview.cpp
    uicolumns.cpp
    uifilter.cpp
    uilist.cpp
    uirow.cpp
    uisortmodel.cpp
    uitablemodel.cpp
    verdict.cpp
    warningview.cpp
)
target_link_libraries(mimamori_model PUBLIC Mimamori::Protocol)

add_custom_command(OUTPUT mimamori_ja.qm
    COMMAND Qt6::lrelease -silent -nounfinished ${MIMAMORI_CATALOGUES} -qm mimamori_ja.qm
    DEPENDS ${MIMAMORI_CATALOGUES}
    COMMENT "Compiling the Japanese texts"
)
qt_add_resources(mimamori_model translations PREFIX /i18n
    BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${CMAKE_CURRENT_BINARY_DIR}/mimamori_ja.qm)
target_link_libraries(mimamori_model PRIVATE Mimamori::QrCodeGen)
