add_suite(convert ../support/console_main.cpp converting.cpp corpus_test.cpp notation_test.cpp samples.cpp)
