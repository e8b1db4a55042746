target_sources(parsewright-engine PRIVATE
    contextual_lexer.cpp determinize.cpp lexer_checks.cpp minimize.cpp nfa.cpp
    pattern_assembler.cpp pattern_program.cpp pattern_sample.cpp spelling_lexer.cpp utf8_automaton.cpp)
