add_suite(testing ../support/console_main.cpp sentences_test.cpp)
