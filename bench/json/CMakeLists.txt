find_package(FLEX REQUIRED)

flex_target(lexer lexer.l ${CMAKE_CURRENT_BINARY_DIR}/lexer.cpp)
add_benchmark(json-flex-bison ${FLEX_lexer_OUTPUTS})
target_include_directories(json-flex-bison PRIVATE ${PROJECT_BINARY_DIR}/bench/languages/json)
target_compile_options(json-flex-bison PRIVATE -w)
add_dependencies(json-flex-bison json-parser)
