# Runs turns with no server. It links nothing but the protocol, and so can name no provider, store or tool.
mimamori_add_library(Runtime
    agentturn.cpp
    cancellation.cpp
    generation.cpp
    relayturn.cpp
    runtime.cpp
    toolcall.cpp
    turn.cpp
    window.cpp
)
target_include_directories(mimamori_runtime PUBLIC ${PROJECT_SOURCE_DIR}/brain)
target_link_libraries(mimamori_runtime PUBLIC Mimamori::Protocol)
