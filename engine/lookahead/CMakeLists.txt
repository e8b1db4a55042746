target_sources(parsewright-engine PRIVATE trie.cpp)
