mimamori_add_shared_library(Http
    changefeed.cpp
    compiledfiles.cpp
    connection.cpp
    listener.cpp
    requestframer.cpp
    requesthead.cpp
    responder.cpp
    response.cpp
    router.cpp
    server.cpp
)
target_link_libraries(mimamori_http PUBLIC Mimamori::Settings PRIVATE Qt6::HttpServer)
