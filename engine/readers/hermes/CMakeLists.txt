target_sources(parsewright-engine PRIVATE
    hermes_empties.cpp
    hermes_expressions.cpp
    hermes_input.cpp
    hermes_lexer.cpp
    hermes_macros.cpp
    hermes_patterns.cpp
    hermes_reader.cpp
    hermes_rules.cpp
    hermes_symbols.cpp
    hermes_syntax.cpp
    hermes_transforms.cpp
)
