target_sources(parsewright-engine PRIVATE sources.cpp text_file.cpp utf8.cpp)
