target_sources(parsewright-engine PRIVATE
    automaton.cpp canonical.cpp conflict_checks.cpp construction.cpp deeper_lookahead.cpp ielr.cpp
    ielr_annotations.cpp context_splitting.cpp predecessors.cpp
    lookahead_flow.cpp lr0.cpp pager.cpp resolution.cpp split_automaton.cpp textbook_order.cpp)
