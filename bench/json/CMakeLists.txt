find_package(BISON REQUIRED)
find_package(FLEX REQUIRED)

add_library(json-main OBJECT main.cpp)
target_include_directories(json-main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})

function(add_json_contender name)
    add_benchmark(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE json-main)
endfunction()

bison_target(parser parser.y ${CMAKE_CURRENT_BINARY_DIR}/parser.cpp)
flex_target(lexer lexer.l ${CMAKE_CURRENT_BINARY_DIR}/lexer.cpp)
add_flex_bison_dependency(lexer parser)
add_json_contender(json-flex-bison ${BISON_parser_OUTPUTS} ${FLEX_lexer_OUTPUTS})
target_compile_options(json-flex-bison PRIVATE -w)

set(grammar ${PROJECT_SOURCE_DIR}/resources/examples/json.pwg)
add_custom_command(OUTPUT json.cpp json.hpp
    COMMAND parsewright-cli export ${grammar} --target cpp -o .
    DEPENDS parsewright-cli ${grammar}
    VERBATIM)
add_library(json-exported OBJECT json.cpp)
foreach(entry recognize parse)
    add_json_contender(json-${entry} exported_${entry}.cpp)
    target_link_libraries(json-${entry} PRIVATE json-exported)
endforeach()
