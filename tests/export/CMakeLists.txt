add_suite(export ../support/console_main.cpp built_export.cpp subjects.cpp)
target_sources(export-tests PRIVATE agreement_test.cpp)
add_dependencies(export-tests parsewright-cli)
target_compile_definitions(export-tests PRIVATE PARSEWRIGHT_CLI="$<TARGET_FILE:parsewright-cli>")
