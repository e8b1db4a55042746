add_suite(exercise ../support/console_main.cpp checker_test.cpp)
