# The sanitizers' options are linked into every program, because tests start programs with an environment of their
# own, through systemd too, and keep their stderr. Each report becomes a file in reports/, where ./dev looks for it.
file(CONFIGURE OUTPUT sanitizeroptions.cpp CONTENT [[
extern "C" const char *__asan_default_options()
{
    return "log_path=${PROJECT_BINARY_DIR}/reports/report:log_exe_name=1:handle_abort=1:handle_sigill=1"
           ":check_initialization_order=1:quarantine_size_mb=64";
}
extern "C" const char *__ubsan_default_options()
{
    return "log_path=${PROJECT_BINARY_DIR}/reports/report:log_exe_name=1:print_stacktrace=1";
}
extern "C" const char *__lsan_default_options()
{
    return "print_suppressions=0";
}
// What other projects' libraries keep until the end.
extern "C" const char *__lsan_default_suppressions()
{
    return "leak:libfontconfig\n";
}
]])
add_library(mimamori_sanitizer_options OBJECT ${CMAKE_CURRENT_BINARY_DIR}/sanitizeroptions.cpp)
target_compile_options(mimamori_sanitizer_options PRIVATE -fno-sanitize=all)

function(mimamori_link_sanitizer_options target)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL "EXECUTABLE")
        target_link_libraries(${target} PRIVATE mimamori_sanitizer_options)
    endif()
endfunction()
