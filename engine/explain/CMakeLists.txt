target_sources(parsewright-engine PRIVATE
    conflict_changes.cpp derivation.cpp explanation.cpp explanation_wording.cpp fix_candidates.cpp fixes.cpp
    forking_comparison.cpp
    grouping.cpp leaf_expansion.cpp merge_losses.cpp merge_suspects.cpp parser_comparison.cpp precedence_decisions.cpp
    readings.cpp set_reasons.cpp shortest_ways.cpp simulator.cpp skeleton_search.cpp speller.cpp
    stack_tops.cpp trials.cpp)
