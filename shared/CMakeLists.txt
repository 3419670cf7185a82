# Headers are included by library: "protocol/status.h".
function(mimamori_add_shared_library name)
    mimamori_add_library(${name} ${ARGN})
    string(TOLOWER mimamori_${name} target)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/shared>)
endfunction()

add_subdirectory(protocol)
add_subdirectory(platform)
