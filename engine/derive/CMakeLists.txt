target_sources(parsewright-engine PRIVATE language_comparison.cpp sentences_by_length.cpp string_sets.cpp)
