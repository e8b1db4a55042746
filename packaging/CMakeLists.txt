include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Parsewright)
set_target_properties(parsewright-cli PROPERTIES EXPORT_NAME cli)
install(TARGETS parsewright)
install(TARGETS parsewright-cli EXPORT ParsewrightTools)
install(TARGETS parsewright-library parsewright-engine ${engine_resources} EXPORT ParsewrightEngine
    OBJECTS DESTINATION ${CMAKE_INSTALL_LIBDIR}/parsewright)
install(DIRECTORY ../engine/api/include/ TYPE INCLUDE)
foreach(targets ParsewrightTools ParsewrightEngine)
    install(EXPORT ${targets} NAMESPACE Parsewright:: DESTINATION ${package_folder})
endforeach()
write_basic_package_version_file(ParsewrightConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/ParsewrightConfig.cmake cmake/ParsewrightExport.cmake
    ${CMAKE_CURRENT_BINARY_DIR}/ParsewrightConfigVersion.cmake DESTINATION ${package_folder})

set(docs ${CMAKE_INSTALL_DATADIR}/doc/parsewright)
install(DIRECTORY ../docs/ ../resources/examples ../resources/library-example DESTINATION ${docs})
install(FILES ../LICENSE DESTINATION ${docs} RENAME copyright)

if(NOT UNIX OR APPLE)
    return()
endif()

add_custom_command(OUTPUT parsewright-cli.1
    COMMAND ${CMAKE_COMMAND} -DCLI=$<TARGET_FILE:parsewright-cli> -DOUTPUT=parsewright-cli.1
        -P ${CMAKE_CURRENT_SOURCE_DIR}/manual/from_help.cmake
    DEPENDS parsewright-cli manual/from_help.cmake manual/parsewright-cli.1.in VERBATIM)
add_custom_target(manual-page ALL DEPENDS parsewright-cli.1)
install(FILES manual/parsewright.1 ${CMAKE_CURRENT_BINARY_DIR}/parsewright-cli.1
    DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES manual/parsewright-cli.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
    RENAME parsewright-cli)
install(FILES desktop/org.parsewright.Parsewright.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES desktop/org.parsewright.Parsewright.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES desktop/parsewright.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ../resources/icons/parsewright.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

include(debian/package.cmake)
