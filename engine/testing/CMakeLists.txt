target_sources(parsewright-engine PRIVATE
    coverage.cpp deriver.cpp exact_lines.cpp report_text.cpp sentences.cpp term_tree.cpp test_file.cpp test_runner.cpp
    test_writing.cpp tree_diff.cpp test_run.cpp)
