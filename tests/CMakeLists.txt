find_package(Qt6 REQUIRED COMPONENTS Test)

# Tests are mostly literals.
get_directory_property(definitions COMPILE_DEFINITIONS)
list(REMOVE_ITEM definitions QT_NO_CAST_FROM_ASCII)
set_directory_properties(PROPERTIES COMPILE_DEFINITIONS "${definitions}")

add_library(test-support STATIC
    support/grammars.cpp support/programs.cpp support/random_grammar.cpp support/test_main.cpp)
target_include_directories(test-support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test-support PUBLIC PARSEWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test-support PUBLIC parsewright-engine Qt6::Test)

# One executable of QtTest classes, each registered with PW_TEST.
function(add_suite name)
    add_executable(${name}-tests ${ARGN})
    set_target_properties(${name}-tests PROPERTIES AUTOMOC ON)
    target_link_libraries(${name}-tests PRIVATE test-support)
    # Optimising the tests themselves costs more time than it saves.
    target_compile_options(${name}-tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    add_test(NAME ${name} COMMAND ${name}-tests)
endfunction()

add_subdirectory(engine)
add_subdirectory(package)
add_subdirectory(cli)
add_subdirectory(manual)
add_subdirectory(convert)
add_subdirectory(dragon)
add_subdirectory(conformance)
add_subdirectory(readers)
add_subdirectory(window)
add_subdirectory(explain)
add_subdirectory(constructions)
add_subdirectory(testing)
add_subdirectory(exercise)
add_subdirectory(export)
add_subdirectory(yacc_export)
add_subdirectory(lean)
add_subdirectory(fold)
add_subdirectory(direct)
add_subdirectory(fuzz)
