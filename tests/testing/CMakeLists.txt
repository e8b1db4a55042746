add_suite(testing ../support/console_main.cpp sentences_test.cpp test_file_test.cpp trace_text_test.cpp
    tree_diff_test.cpp)
