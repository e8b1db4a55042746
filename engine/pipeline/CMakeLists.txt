target_sources(parsewright-engine PRIVATE compilation.cpp)
