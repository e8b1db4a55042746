target_sources(parsewright-engine PRIVATE
    examples.cpp language_comparison.cpp sentences_by_length.cpp string_sets.cpp)
