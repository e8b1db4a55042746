add_executable(parsewright-cli
    classify_command.cpp derive_commands.cpp transform_command.cpp
    answers_command.cpp conflict_json.cpp conflict_text.cpp convert_command.cpp coverages.cpp explaining.cpp
    check_command.cpp command.cpp console.cpp export_command.cpp input_file.cpp large_pages.cpp main.cpp parse_command.cpp
    fold_command.cpp formats.cpp grade_command.cpp report_command.cpp test_command.cpp)
target_compile_definitions(parsewright-cli PRIVATE PARSEWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(parsewright-cli PRIVATE parsewright-translations parsewright-engine parsewright-handout)
