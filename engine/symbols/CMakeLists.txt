target_sources(parsewright-engine PRIVATE rename.cpp symbol_index.cpp)
