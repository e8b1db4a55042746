find_package(PkgConfig REQUIRED)
pkg_check_modules(PCRE2 REQUIRED IMPORTED_TARGET libpcre2-8)

add_suite(readers
    ../support/console_main.cpp
    pcre2_pattern.cpp
    reading.cpp
    test_against_bison.cpp
    test_against_flex.cpp
    test_against_pcre2.cpp
    test_damaged_files.cpp
    test_flex_answers.cpp
    test_flex_reader.cpp
    test_lig_reader.cpp
    test_hermes_reader.cpp
    test_pattern_matching.cpp
    test_pwg_reader.cpp
    test_rex_reader.cpp
    test_textbook_reader.cpp
    test_tmeta_reader.cpp
    test_token_lists.cpp
    test_yacc_reader.cpp
)
target_link_libraries(readers-tests PRIVATE PkgConfig::PCRE2)
