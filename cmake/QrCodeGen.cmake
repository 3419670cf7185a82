# Project Nayuki's QR Code generator, from its package or, where there is none, from its source.

set(MIMAMORI_QRCODEGEN_SOURCE "" CACHE PATH "The folder that holds qrcodegen.cpp, to compile it in place of its package")

if(MIMAMORI_QRCODEGEN_SOURCE)
    add_library(mimamori_qrcodegen STATIC ${MIMAMORI_QRCODEGEN_SOURCE}/qrcodegen.cpp)
    target_include_directories(mimamori_qrcodegen SYSTEM PUBLIC ${MIMAMORI_QRCODEGEN_SOURCE})
    set_target_properties(mimamori_qrcodegen PROPERTIES COMPILE_WARNING_AS_ERROR OFF)
else()
    find_path(QRCODEGEN_INCLUDE_DIR qrcodegen.hpp PATH_SUFFIXES qrcodegen qrcodegencpp REQUIRED)
    find_library(QRCODEGEN_LIBRARY qrcodegencpp REQUIRED)
    add_library(mimamori_qrcodegen INTERFACE)
    target_include_directories(mimamori_qrcodegen SYSTEM INTERFACE ${QRCODEGEN_INCLUDE_DIR})
    target_link_libraries(mimamori_qrcodegen INTERFACE ${QRCODEGEN_LIBRARY})
endif()
add_library(Mimamori::QrCodeGen ALIAS mimamori_qrcodegen)
