add_suite(window rewriting_test.cpp
    main.cpp driver.cpp
    conflicts_test.cpp constructions_panel_test.cpp
    answers_test.cpp
    tests_panel_test.cpp views_test.cpp
    diagram_test.cpp document_test.cpp files_test.cpp graphs_test.cpp job_runner_test.cpp workflow_test.cpp
    browsing_test.cpp selection_test.cpp textbook_test.cpp
    handouts_test.cpp playback_test.cpp top_down_test.cpp)
target_link_libraries(window-tests PRIVATE parsewright-workbench PkgConfig::Graphviz)
target_sources(window-tests PRIVATE editor_test.cpp safekeeping_test.cpp shell_test.cpp)
target_sources(window-tests PRIVATE export_test.cpp manual_test.cpp)
target_sources(window-tests PRIVATE exercises_test.cpp lessons_test.cpp)
