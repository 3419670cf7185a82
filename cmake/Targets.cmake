# What every target of the project has in common.

function(mimamori_set_compile_options target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_compile_definitions(${target} PRIVATE QT_NO_KEYWORDS QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        # -fPIC: uiclient may end up in a plugin, and a shared precompiled header needs equal flags.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers -fPIC)
        # In a unity build GCC takes each source for a header, and warns of its anonymous namespace.
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    endif()
endfunction()

function(mimamori_add_precompiled_header target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES")
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
    add_library(${target} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
    mimamori_set_compile_options(${target})
    target_link_libraries(${target} PRIVATE Qt6::Core ${arg_LIBRARIES})
    target_precompile_headers(${target} PRIVATE
        <QCoreApplication> <QDateTime> <QDir> <QFile> <QJsonArray> <QJsonDocument> <QJsonObject>
        <QLoggingCategory> <QPointer> <QProcess> <QTimer> <QUrl> <QUuid>
        <chrono> <deque> <functional> <memory> <optional> <set> <variant> ${arg_HEADERS})
endfunction()

if(MIMAMORI_PRECOMPILE_HEADERS)
    mimamori_add_precompiled_header(mimamori_pch)
endif()
set(MIMAMORI_PCH_TARGET mimamori_pch)

if(MIMAMORI_SANITIZED)
    include(${CMAKE_CURRENT_LIST_DIR}/Sanitizers.cmake)
endif()

function(mimamori_configure_target target)
    mimamori_set_compile_options(${target})
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTORCC ON)
    target_link_libraries(${target} PUBLIC Qt6::Core)
    # A library's sources are compiled as one, so a name in an anonymous namespace must be unique in it.
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${MIMAMORI_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 0)
    if(MIMAMORI_PRECOMPILE_HEADERS)
        target_precompile_headers(${target} REUSE_FROM ${MIMAMORI_PCH_TARGET})
    endif()
    if(MIMAMORI_SANITIZED)
        mimamori_link_sanitizer_options(${target})
    endif()
endfunction()

# Leaves out the files whose names end in another system's: _unix and _linux, or _windows.
function(mimamori_add_sources target)
    set(sources ${ARGN})
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_(unix|linux)\\.[a-z]+$")
    else()
        list(FILTER sources EXCLUDE REGEX "_windows\\.[a-z]+$")
    endif()
    target_sources(${target} PRIVATE ${sources})
endfunction()

# The icon, the version and the manifest.
function(mimamori_add_windows_resources target)
    set(folder ${PROJECT_SOURCE_DIR}/packaging/windows)
    configure_file(${folder}/program.rc.in ${target}.rc @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    if(MSVC)
        target_link_options(${target} PRIVATE /MANIFEST:NO)
    endif()
endfunction()

# mimamori_add_library(Protocol a.cpp) makes mimamori_protocol, known to others as Mimamori::Protocol.
function(mimamori_add_library name)
    string(TOLOWER mimamori_${name} target)
    add_library(${target} STATIC)
    mimamori_add_sources(${target} ${ARGN})
    add_library(Mimamori::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    mimamori_configure_target(${target})
endfunction()

function(mimamori_add_program target)
    add_executable(${target})
    mimamori_add_sources(${target} ${ARGN})
    if(WIN32)
        mimamori_add_windows_resources(${target})
    endif()
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    mimamori_configure_target(${target})
    if(NOT TARGET programs)
        add_custom_target(programs)
    endif()
    add_dependencies(programs ${target})
endfunction()
