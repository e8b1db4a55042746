add_suite(lean ../support/console_main.cpp
    actions_test.cpp corpus_test.cpp export_test.cpp package.cpp proofs_test.cpp trees_test.cpp)
add_dependencies(lean-tests parsewright-cli)
target_compile_definitions(lean-tests PRIVATE PARSEWRIGHT_CLI="$<TARGET_FILE:parsewright-cli>")
