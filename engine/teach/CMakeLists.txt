target_sources(parsewright-engine PRIVATE
    classification.cpp method_comparison.cpp prediction.cpp text_table.cpp textbook_view.cpp trace_table.cpp)
