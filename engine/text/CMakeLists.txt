target_sources(parsewright-engine PRIVATE
    case_folding.cpp composing.cpp landmarks.cpp language.cpp line_ends.cpp source_map.cpp replacement.cpp sources.cpp
    spelling.cpp text_file.cpp utf8.cpp)
