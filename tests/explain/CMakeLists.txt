add_suite(explain ../support/console_main.cpp
    conflicts_test.cpp explaining.cpp fixes_test.cpp random_conflicts_test.cpp reasons_test.cpp)
