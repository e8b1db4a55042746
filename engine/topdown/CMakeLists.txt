target_sources(parsewright-engine PRIVATE
    node_kinds.cpp null_values.cpp operators.cpp prediction.cpp program_builder.cpp program_sets.cpp
    shortest_paths.cpp top_down.cpp top_down_checks.cpp)
