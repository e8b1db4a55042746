target_sources(parsewright-engine PRIVATE byte_sets.cpp c_text.cpp direct_code.cpp lexer_graph.cpp lr_graph.cpp
    parser_code.cpp scanner_code.cpp shape_code.cpp stack_layout.cpp tree_code.cpp words.cpp)
