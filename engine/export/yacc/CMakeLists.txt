target_sources(parsewright-engine PRIVATE
    interface.cpp machine.cpp rule_code.cpp settings.cpp state_code.cpp symbol_table.cpp yacc_export.cpp)
