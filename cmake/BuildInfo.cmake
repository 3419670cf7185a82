# Mimamori::BuildInfo: the version and the commit, stamped at every build.

set(stamp ${PROJECT_BINARY_DIR}/buildinfo/stamp.cpp)
add_custom_target(mimamori_stamp
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DVERSION=${PROJECT_VERSION} -DOUTPUT=${stamp}
        -P ${CMAKE_CURRENT_LIST_DIR}/buildinfo/Stamp.cmake
    BYPRODUCTS ${stamp}
    COMMENT "Reading the commit"
)
mimamori_add_library(BuildInfo ${stamp})
add_dependencies(mimamori_buildinfo mimamori_stamp)
set_target_properties(mimamori_buildinfo PROPERTIES AUTOMOC OFF)
target_include_directories(mimamori_buildinfo PUBLIC ${CMAKE_CURRENT_LIST_DIR}/buildinfo)
