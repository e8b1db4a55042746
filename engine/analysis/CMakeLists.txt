target_sources(parsewright-engine PRIVATE
    derivability.cpp expansion.cpp grammar_checks.cpp lowered_grammar.cpp lowering.cpp
    shape_compiler.cpp symbol_sets.cpp written_sets.cpp)
