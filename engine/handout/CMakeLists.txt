target_sources(parsewright-engine PRIVATE latex_text.cpp table_formats.cpp)

# What draws pictures needs Graphviz, which the engine does not link.
add_library(parsewright-handout STATIC conflict_section.cpp grammar_sections.cpp growing_tree.cpp html.cpp
    html_table.cpp machine_sections.cpp machine_table.cpp report.cpp trace_section.cpp)
target_link_libraries(parsewright-handout PUBLIC parsewright-diagram)
