target_sources(parsewright-engine PRIVATE
    comb.cpp lexer_tables.cpp listing_tables.cpp lr_tables.cpp program_tables.cpp tables.cpp validator.cpp)
