mimamori_add_shared_library(Model
    braintexts.cpp
    errortexts.cpp
    historystrip.cpp
    language.cpp
    modeltexts.cpp
    phrases.h
    summaries.cpp
    texts.cpp
    uisortmodel.cpp
    uitablemodel.cpp
)
target_link_libraries(mimamori_model PUBLIC Mimamori::Protocol)

add_custom_command(OUTPUT mimamori_ja.qm
    COMMAND Qt6::lrelease -silent -nounfinished ${MIMAMORI_CATALOGUES} -qm mimamori_ja.qm
    DEPENDS ${MIMAMORI_CATALOGUES}
    COMMENT "Compiling the Japanese texts"
)
qt_add_resources(mimamori_model translations PREFIX /i18n
    BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${CMAKE_CURRENT_BINARY_DIR}/mimamori_ja.qm)
