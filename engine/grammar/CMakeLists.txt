target_sources(parsewright-engine PRIVATE char_set.cpp pattern.cpp)
