add_suite(engine ../support/console_main.cpp
    bison_test.cpp checks_test.cpp glr_test.cpp hermes_behaviour_test.cpp
    language_test.cpp lexer_test.cpp lr_k_test.cpp recovery_test.cpp timeline_test.cpp
    shaping_test.cpp symbols_test.cpp
    tmeta_reference_test.cpp top_down_test.cpp validator_test.cpp yacc_corpus_test.cpp)
