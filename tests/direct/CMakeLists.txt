add_suite(direct ../support/console_main.cpp direct_test.cpp probe.cpp random_languages.cpp)
