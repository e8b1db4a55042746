add_suite(constructions ../support/console_main.cpp derivations_test.cpp)
