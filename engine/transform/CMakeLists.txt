target_sources(parsewright-engine PRIVATE
    draft.cpp ebnf_expansion.cpp edit_diff.cpp file_edit.cpp file_layout.cpp left_recursion.cpp
    precedence_layers.cpp rule_writer.cpp simplification.cpp transformation.cpp)
