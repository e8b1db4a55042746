target_sources(parsewright-engine PRIVATE
    guided_run.cpp failure.cpp inclusion.cpp repair_search.cpp stack_sets.cpp token_source.cpp parser.cpp repair.cpp rescan.cpp step_places.cpp timeline.cpp
    debug_log.cpp list_builder.cpp written_list.cpp token_list.cpp tracing.cpp tree.cpp
    newest_tree.cpp profile.cpp run_reader.cpp scan_sites.cpp step_search.cpp token_contest.cpp
    traced_input.cpp validation.cpp)
