target_sources(parsewright-diagram PRIVATE action_table.cpp grammar_table.cpp prediction_table.cpp set_table.cpp)
