target_sources(parsewright-engine PRIVATE diagnostic_text.cpp hermes_text.cpp step_text.cpp
    contest_text.cpp reading_notes.cpp step_reason.cpp
    summary.cpp trace_text.cpp trace_xml.cpp tree_text.cpp writer.cpp)
