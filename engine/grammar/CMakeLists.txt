target_sources(parsewright-engine PRIVATE char_set.cpp notation.cpp pattern.cpp)
