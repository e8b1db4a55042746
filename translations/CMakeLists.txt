find_program(LUPDATE lupdate HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} NO_DEFAULT_PATH)
if(NOT LUPDATE)
    return()
endif()

set(lupdate ${LUPDATE} -silent -locations none -no-obsolete -extensions cpp,h
    -tr-function-alias QT_TRANSLATE_NOOP+=PW_TRANSLATE_NOOP
    -I ${PROJECT_SOURCE_DIR}/engine -I ${PROJECT_SOURCE_DIR}/app/workbench
    ${PROJECT_SOURCE_DIR}/engine ${PROJECT_SOURCE_DIR}/app)

# Every string, untranslated. A new language starts as a copy of it.
add_custom_target(translation-template
    COMMAND ${lupdate} -ts ${CMAKE_CURRENT_BINARY_DIR}/parsewright.ts
    VERBATIM)

file(GLOB languages parsewright_*.ts)
add_custom_target(update-translations
    COMMAND ${lupdate} -ts ${CMAKE_CURRENT_BINARY_DIR}/parsewright.ts ${languages}
    VERBATIM)
