target_sources(parsewright-engine PRIVATE digraph.cpp)
