target_sources(parsewright-engine PRIVATE diagnostic.cpp wording.cpp)
