target_sources(parsewright-engine PRIVATE sources.cpp spelling.cpp text_file.cpp utf8.cpp)
