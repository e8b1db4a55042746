find_program(LUPDATE lupdate HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} NO_DEFAULT_PATH REQUIRED)
find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} NO_DEFAULT_PATH REQUIRED)

set(languages ${CMAKE_CURRENT_SOURCE_DIR}/parsewright_de.ts ${CMAKE_CURRENT_SOURCE_DIR}/parsewright_es.ts)
foreach(language IN LISTS languages)
    get_filename_component(stem ${language} NAME_WE)
    add_custom_command(OUTPUT ${stem}.qm
        COMMAND ${LRELEASE} -silent ${language} -qm ${stem}.qm DEPENDS ${language} VERBATIM)
    list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${stem}.qm)
endforeach()
add_library(parsewright-translations OBJECT)
target_link_libraries(parsewright-translations PRIVATE Qt6::Core)
qt_add_resources(parsewright-translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled})

set(lupdate ${LUPDATE} -silent -locations none -no-obsolete -extensions cpp,h
    -tr-function-alias QT_TRANSLATE_NOOP+=PW_TRANSLATE_NOOP
    -I ${PROJECT_SOURCE_DIR}/engine -I ${PROJECT_SOURCE_DIR}/app/workbench
    ${PROJECT_SOURCE_DIR}/engine ${PROJECT_SOURCE_DIR}/app)

# Every string, untranslated. A new language starts as a copy of it.
add_custom_target(translation-template
    COMMAND ${lupdate} -ts ${CMAKE_CURRENT_BINARY_DIR}/parsewright.ts
    VERBATIM)

add_custom_target(update-translations
    COMMAND ${lupdate} -ts ${CMAKE_CURRENT_BINARY_DIR}/parsewright.ts ${languages}
    VERBATIM)
