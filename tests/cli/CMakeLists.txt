add_suite(cli ../support/console_main.cpp command_line_test.cpp explain_test.cpp export_test.cpp
    full_disk_test.cpp grade_test.cpp inclusion_test.cpp report_test.cpp rex_parser_test.cpp test_command_test.cpp
    translation_test.cpp)
target_link_libraries(cli-tests PRIVATE parsewright-handout)
add_dependencies(cli-tests parsewright-cli)
target_compile_definitions(cli-tests PRIVATE
    PARSEWRIGHT_CLI="$<TARGET_FILE:parsewright-cli>")
