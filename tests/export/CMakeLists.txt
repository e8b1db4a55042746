add_suite(export ../support/console_main.cpp built_export.cpp subjects.cpp)
target_sources(export-tests PRIVATE agreement_test.cpp events_test.cpp program_test.cpp user_code_test.cpp)
target_sources(export-tests PRIVATE c_actions_test.cpp c_library_test.cpp c_program_test.cpp c_workspace.cpp
    verify_test.cpp)
add_dependencies(export-tests parsewright-cli)
target_compile_definitions(export-tests PRIVATE PARSEWRIGHT_CLI="$<TARGET_FILE:parsewright-cli>")

add_test(NAME export-python COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/python/test_export.py)
set_tests_properties(export-python PROPERTIES ENVIRONMENT PARSEWRIGHT_CLI=$<TARGET_FILE:parsewright-cli>)
target_sources(export-tests PRIVATE java_family_test.cpp)
