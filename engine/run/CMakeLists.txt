target_sources(parsewright-engine PRIVATE
    completion.cpp failure.cpp inclusion.cpp lr_simulator.cpp parser.cpp repair.cpp rescan.cpp step_places.cpp timeline.cpp
    token_list.cpp tracing.cpp tree.cpp
    newest_tree.cpp profile.cpp run_reader.cpp scan_sites.cpp step_search.cpp token_contest.cpp)
