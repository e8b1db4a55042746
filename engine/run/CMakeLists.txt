target_sources(parsewright-engine PRIVATE failure.cpp parser.cpp timeline.cpp tracing.cpp tree.cpp)
