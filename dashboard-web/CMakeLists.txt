mimamori_add_program(mimamori-web
    apiroutes.cpp
    main.cpp
    overviewreaders.cpp
    pagedevices.cpp
    pagejson.cpp
    pageroutes.cpp
    pagetexts.cpp
    pageview.cpp
)
target_link_libraries(mimamori-web PRIVATE Mimamori::BuildInfo Mimamori::Control Mimamori::Http Mimamori::Model)

file(GLOB page_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/page/*)
qt_add_resources(mimamori-web page PREFIX /page BASE ${PROJECT_SOURCE_DIR}/resources/page FILES ${page_files})
qt_add_resources(mimamori-web released PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/released/texts-1.json)
