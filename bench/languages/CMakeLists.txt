find_package(BISON REQUIRED)
find_program(RE2C re2c REQUIRED)
enable_language(C)

# The headers that contest.cpp includes, for the linter.
add_custom_target(exported-languages)

# One program for a language, with its rival and its C and C++ exports. Their files are named alike for all.
function(add_language name grammar)
    set(here ${CMAKE_CURRENT_SOURCE_DIR})
    set(out ${CMAKE_CURRENT_BINARY_DIR}/${name})
    configure_file(${grammar} ${out}/language.pwg COPYONLY)
    configure_file(${name}.re ${out}/tokens.re COPYONLY)
    add_custom_command(OUTPUT ${out}/parser.c
        COMMAND ${BISON_EXECUTABLE} -o ${out}/parser.c ${here}/${name}.y
        DEPENDS ${name}.y VERBATIM)
    add_custom_target(${name}-parser DEPENDS ${out}/parser.c)
    add_custom_command(OUTPUT ${out}/rival.c
        COMMAND ${RE2C} --bit-vectors -I ${out} -o ${out}/rival.c ${here}/rival.re
        DEPENDS rival.re ${out}/tokens.re ${name}-parser ${out}/parser.c VERBATIM)
    add_custom_command(OUTPUT ${out}/language.c ${out}/language.h ${out}/language.cpp ${out}/language.hpp
        COMMAND parsewright-cli export ${out}/language.pwg --target c -o ${out}
        COMMAND parsewright-cli export ${out}/language.pwg --target cpp -o ${out}
        DEPENDS parsewright-cli ${out}/language.pwg VERBATIM)
    add_custom_target(${name}-language DEPENDS ${out}/language.h)
    add_dependencies(exported-languages ${name}-language)

    add_benchmark(${name}-exports contest.cpp ${out}/rival.c ${out}/language.c ${out}/language.cpp)
    add_dependencies(${name}-exports ${name}-language)
    target_include_directories(${name}-exports PRIVATE ${out})
    target_compile_options(${name}-exports PRIVATE -O2)
    set_source_files_properties(${out}/rival.c PROPERTIES COMPILE_OPTIONS -w)
endfunction()

add_language(json ${PROJECT_SOURCE_DIR}/resources/examples/json.pwg)
foreach(name clike sql script)
    add_language(${name} ${name}.pwg)
endforeach()
