find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(test-support STATIC support/test_main.cpp)
target_include_directories(test-support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test-support PUBLIC PARSEWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test-support PUBLIC parsewright-engine Qt6::Test)

# One executable of QtTest classes, each registered with PW_TEST.
function(add_suite name)
    add_executable(${name}-tests ${ARGN})
    set_target_properties(${name}-tests PROPERTIES AUTOMOC ON)
    target_link_libraries(${name}-tests PRIVATE test-support)
    add_test(NAME ${name} COMMAND ${name}-tests)
endfunction()
