add_suite(conformance
    ../support/console_main.cpp
    rex_test.cpp
)
add_dependencies(conformance-tests parsewright-cli)
target_compile_definitions(conformance-tests PRIVATE PARSEWRIGHT_CLI="$<TARGET_FILE:parsewright-cli>")
