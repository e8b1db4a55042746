target_sources(parsewright-engine PRIVATE
    textbook_lines.cpp
    textbook_reader.cpp
    textbook_splitting.cpp
)
