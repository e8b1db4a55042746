target_sources(parsewright-engine PRIVATE
    empty_matches.cpp
    other_notations.cpp
    rex_classes.cpp
    rex_input.cpp
    rex_parser.cpp
    rex_patterns.cpp
    rex_reader.cpp
    rex_tokens.cpp
)
