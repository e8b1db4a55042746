add_suite(conformance
    ../support/console_main.cpp
    hermes_test.cpp
    lig_test.cpp
    rex_test.cpp
    tmeta_test.cpp
)
add_dependencies(conformance-tests parsewright-cli)
target_compile_definitions(conformance-tests PRIVATE PARSEWRIGHT_CLI="$<TARGET_FILE:parsewright-cli>")
