add_suite(dragon ../support/console_main.cpp standard_results_test.cpp transformation_test.cpp)
