target_sources(parsewright-engine PRIVATE latex_text.cpp table_formats.cpp)
