target_sources(parsewright-engine PRIVATE rename.cpp selection.cpp written_part.cpp symbol_index.cpp)
