find_package(PkgConfig REQUIRED)
pkg_check_modules(Graphviz REQUIRED IMPORTED_TARGET GLOBAL libgvc libcgraph)

add_library(parsewright-diagram STATIC automaton_diagram.cpp graph.cpp layout.cpp program_diagram.cpp
    dependency_diagram.cpp dfa_diagram.cpp dot.cpp forest_layout.cpp network.cpp railroad.cpp
    reading_graph.cpp svg.cpp tree_diagram.cpp)
target_link_libraries(parsewright-diagram PUBLIC parsewright-engine PRIVATE PkgConfig::Graphviz)
