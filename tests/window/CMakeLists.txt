add_suite(window main.cpp driver.cpp
    answers_test.cpp browsing_test.cpp conflicts_test.cpp constructions_panel_test.cpp diagram_test.cpp
    document_test.cpp editor_test.cpp exercises_test.cpp export_test.cpp files_test.cpp graphs_test.cpp
    handouts_test.cpp job_runner_test.cpp lessons_test.cpp manual_test.cpp playback_test.cpp
    rewriting_test.cpp safekeeping_test.cpp selection_test.cpp shell_test.cpp tests_panel_test.cpp
    textbook_test.cpp top_down_test.cpp views_test.cpp workflow_test.cpp)
target_link_libraries(window-tests PRIVATE parsewright-workbench PkgConfig::Graphviz)
