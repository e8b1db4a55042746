target_sources(parsewright-engine PRIVATE
    character_lexer.cpp grammar_values.cpp header.cpp layout.cpp lean_target.cpp lean_text.cpp lexer_values.cpp
    numbering.cpp roundtrips.cpp table_values.cpp theorems.cpp verification.cpp)
