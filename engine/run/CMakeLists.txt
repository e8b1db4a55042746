target_sources(parsewright-engine PRIVATE failure.cpp parser.cpp timeline.cpp token_list.cpp tracing.cpp tree.cpp)
