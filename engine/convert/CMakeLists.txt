target_sources(parsewright-engine PRIVATE
    bnf_writer.cpp
    layout.cpp
    losses.cpp
    markdown_writer.cpp
    names.cpp
    pwg_lexer_writer.cpp
    pwg_names.cpp
    pwg_pattern_writer.cpp
    pwg_rule_writer.cpp
    pwg_writer.cpp
    yacc_writer.cpp
)
