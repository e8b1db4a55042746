add_suite(constructions ../support/console_main.cpp constructions_test.cpp derivations_test.cpp)
target_link_libraries(constructions-tests PRIVATE parsewright-diagram)
