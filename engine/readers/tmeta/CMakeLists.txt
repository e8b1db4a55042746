target_sources(parsewright-engine PRIVATE
    blitz_lexemes.cpp
    blitz_strings.cpp
    lexer_table.cpp
    tmeta_lexer.cpp
    tmeta_reader.cpp
    tmeta_rules.cpp
    tmeta_shapes.cpp
)
