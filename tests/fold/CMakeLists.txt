add_suite(fold ../support/console_main.cpp
    checks_test.cpp corpus_test.cpp export_test.cpp expressions_test.cpp folding.cpp inspection_test.cpp manual_test.cpp
    passes_test.cpp random_test.cpp)
