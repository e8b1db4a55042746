target_sources(parsewright-engine PRIVATE
    lean_source.cpp
    lig_lexer.cpp
    lig_patterns.cpp
    lig_reader.cpp
    lig_rules.cpp
    lig_text.cpp
    token_picker.cpp
    word_matcher.cpp
)
