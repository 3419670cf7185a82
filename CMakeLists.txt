cmake_minimum_required(VERSION 3.25)
project(Mimamori VERSION 0.1.0 LANGUAGES CXX)

include(CMakeDependentOption)
option(MIMAMORI_BUILD_PROGRAMS "Build the programs; without them, only uiclient is built" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(MIMAMORI_BUILD_SERVERS "Build the Brain and the web view (needs Qt HttpServer)"
    ON MIMAMORI_BUILD_PROGRAMS OFF)
cmake_dependent_option(MIMAMORI_BUILD_TESTS "Build the tests and the benchmark" ON MIMAMORI_BUILD_SERVERS OFF)
option(MIMAMORI_PRECOMPILE_HEADERS "Share one precompiled header between the targets" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network)
if(MIMAMORI_BUILD_PROGRAMS)
    find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
    find_package(tomlplusplus 3.3 REQUIRED)
endif()
if(MIMAMORI_BUILD_SERVERS)
    find_package(Qt6 REQUIRED COMPONENTS HttpServer)
endif()

include(GNUInstallDirs)
include(cmake/Targets.cmake)

add_subdirectory(shared)
if(MIMAMORI_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
