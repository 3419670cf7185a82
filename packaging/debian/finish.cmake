# Adds what Debian's policy asks of every package to the files that CPack has gathered.

execute_process(COMMAND date --utc --rfc-email --date @$ENV{SOURCE_DATE_EPOCH}
    OUTPUT_VARIABLE date COMMAND_ERROR_IS_FATAL ANY)

foreach(component IN LISTS CPACK_COMPONENTS_ALL)
    string(TOUPPER CPACK_DEBIAN_${component}_PACKAGE_NAME variable)
    set(package ${${variable}})
    set(share ${CPACK_TEMPORARY_DIRECTORY}/${component}/usr/share)

    file(COPY ${CMAKE_CURRENT_LIST_DIR}/copyright DESTINATION ${share}/doc/${package} NO_SOURCE_PERMISSIONS)
    file(WRITE ${share}/doc/${package}/changelog
        "${package} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
        "  * Built from the repository, whose log lists the changes.\n\n"
        " -- ${CPACK_PACKAGE_CONTACT}  ${date}")

    file(GLOB_RECURSE manuals ${share}/man/*.1)
    execute_process(COMMAND gzip --best --no-name ${share}/doc/${package}/changelog ${manuals}
        COMMAND_ERROR_IS_FATAL ANY)
endforeach()
