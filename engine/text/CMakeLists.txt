target_sources(parsewright-engine PRIVATE
    case_folding.cpp landmarks.cpp language.cpp source_map.cpp replacement.cpp sources.cpp spelling.cpp text_file.cpp utf8.cpp)
