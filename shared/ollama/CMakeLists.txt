mimamori_add_shared_library(Ollama
    modelcatalog.cpp
    modelmanager.cpp
    modelnames.cpp
    modelsinforce.cpp
    ollamaclient.cpp
    ollamadescription.cpp
    ollamas.cpp
    ollamasource.cpp
    pendingunloads.cpp
    reservationfile.cpp
)
target_link_libraries(mimamori_ollama PUBLIC Mimamori::Settings)
