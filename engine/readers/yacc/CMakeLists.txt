target_sources(parsewright-engine PRIVATE
    yacc_declarations.cpp
    yacc_input.cpp
    yacc_reader.cpp
    yacc_symbols.cpp
)
