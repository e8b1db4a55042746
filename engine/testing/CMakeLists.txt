target_sources(parsewright-engine PRIVATE
    coverage.cpp deriver.cpp sentences.cpp test_file.cpp)
