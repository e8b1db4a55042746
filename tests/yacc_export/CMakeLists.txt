add_suite(yacc-export ../support/console_main.cpp directives_test.cpp random_test.cpp twins.cpp)
