target_sources(parsewright-engine PRIVATE
    failure.cpp inclusion.cpp parser.cpp rescan.cpp timeline.cpp token_list.cpp tracing.cpp tree.cpp
    step_places.cpp)
