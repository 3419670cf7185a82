find_package(Qt6 REQUIRED COMPONENTS Test)
# Qt Test defines each target's own folders as macros, which would rule out a shared precompiled header.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# Test code is not worth the optimiser's time.
if(NOT MSVC)
    add_compile_options(-O0)
endif()
# Nor is it worth UBSan's, and the fuzzer is to seek paths through the product alone.
if(MIMAMORI_SANITIZED)
    add_compile_options(-fno-sanitize=undefined,float-cast-overflow,fuzzer-no-link)
endif()
if(MIMAMORI_PRECOMPILE_HEADERS)
    mimamori_add_precompiled_header(mimamori_test_pch
        HEADERS <QSignalSpy> <QTcpSocket> <QTemporaryDir> <QTest> LIBRARIES Qt6::Network Qt6::Test)
endif()
set(MIMAMORI_PCH_TARGET mimamori_test_pch)

add_subdirectory(support)

# These take over seven seconds each. They start first, in this order, and "./dev test --quick" leaves them out.
set(slow_tests sdks package systemdservice models twins truth threedashboards answerhealth chatfaults chatpage
    clientscenarios pippackage npmpackage pythonconversation
    newphone mcpservers mcpfaults reservation firstday desk powershell pagedisplay network browserclient pagedevices windowdevices pagemodels pageaccess pageactions firstuse askfaults web window providers storage
    readiness endtoend devicecommands openai tools crowd history serviceinstall cli run soak age)

# mimamori_add_test(registry LIBRARIES Mimamori::Registry) builds and registers tst_registry.cpp.
function(mimamori_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER;LAUNCHER" "SOURCES;LIBRARIES")
    cmake_path(APPEND arg_FOLDER tst_${name}.cpp OUTPUT_VARIABLE source)
    add_executable(tst_${name} ${source} ${arg_SOURCES})
    mimamori_configure_target(tst_${name})
    set_target_properties(tst_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(tst_${name} PRIVATE Mimamori::TestSupport ${arg_LIBRARIES})
    add_test(NAME ${name} COMMAND ${arg_LAUNCHER} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:tst_${name}>)
    list(FIND slow_tests ${name} rank)
    if(rank GREATER_EQUAL 0)
        math(EXPR cost "1000 - ${rank}")
        set_tests_properties(${name} PROPERTIES LABELS slow COST ${cost})
    endif()
    # A test includes its own moc output. Loading the precompiled header for this empty file would take a second.
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/tst_${name}_autogen/mocs_compilation.cpp
        PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endfunction()

if(WIN32)
    add_subdirectory(windows)
    return()
endif()

add_subdirectory(shared)
add_subdirectory(brain)
add_subdirectory(providers)
add_subdirectory(conversation)
add_subdirectory(devices)
add_subdirectory(gpu)
add_subdirectory(mcp)
add_subdirectory(system)
add_subdirectory(systemd)
add_subdirectory(faults)
add_subdirectory(benchmark)
add_subdirectory(browser)
add_subdirectory(input)
add_subdirectory(openai)
add_subdirectory(gateway)
add_subdirectory(uiclient)
add_subdirectory(clients)
if(MIMAMORI_BUILD_DASHBOARD)
    add_subdirectory(connections)
    add_subdirectory(dashboard)
    add_subdirectory(fuzz)
endif()
