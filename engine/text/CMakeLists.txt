target_sources(parsewright-engine PRIVATE landmarks.cpp sources.cpp spelling.cpp text_file.cpp utf8.cpp)
