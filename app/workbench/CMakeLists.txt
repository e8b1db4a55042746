find_package(Qt6 REQUIRED COMPONENTS Widgets Svg)
include(SyntaxHighlighting)

# Everything but main(), for the tests and benchmarks to share. An object library keeps its resources.
add_library(parsewright-workbench OBJECT
    answers/answer_dialog.cpp answers/answer_lines.cpp answers/answer_prompt.cpp answers/answers_keeper.cpp
    conflicts/conflict_view.cpp conflicts/conflicts_panel.cpp conflicts/fix_list.cpp
    conflicts/reading_view.cpp conflicts/remark_list.cpp conflicts/tryout.cpp conflicts/why_view.cpp
    constructions/construction_pages.cpp constructions/constructions_panel.cpp
    constructions/derivations_panel.cpp constructions/player.cpp constructions/sheet_layout.cpp
    constructions/sheet_view.cpp constructions/stage.cpp
    editor/brackets.cpp editor/code_editor.cpp editor/completer.cpp editor/document_editor.cpp
    editor/find_bar.cpp editor/folding.cpp editor/gutter.cpp editor/highlighter.cpp editor/large_text_view.cpp
    editor/line_edits.cpp editor/marks.cpp editor/search.cpp editor/shown_text.cpp editor/symbol_finder.cpp
    editor/symbol_tip.cpp editor/text_pane.cpp
    exercises/answer_editor.cpp exercises/exercise_commands.cpp exercises/exercise_dialog.cpp
    exercises/exercise_page.cpp exercises/progress.cpp exercises/question_view.cpp
    export/check_list.cpp export/code_preview.cpp export/export_choices.cpp export/export_dialog.cpp
    export/export_form.cpp
    graphs/diagram_items.cpp graphs/diagram_view.cpp graphs/path_bar.cpp graphs/waypoint_search.cpp
    handouts/copy_as.cpp handouts/handout_commands.cpp handouts/run_pdf.cpp handouts/step_pdf.cpp
    lessons/course.cpp lessons/goals.cpp lessons/lesson.cpp lessons/lesson_bar.cpp lessons/presentation.cpp
    look/colours.cpp look/icons.cpp look/text_look.cpp
    panels/automaton_panel.cpp panels/grammar_panel.cpp panels/input_panel.cpp panels/line_label.cpp
    panels/notice.cpp panels/panel.cpp panels/picker.cpp panels/playback_bar.cpp panels/problems_model.cpp
    panels/problems_panel.cpp panels/program_view.cpp panels/stack_model.cpp panels/stack_panel.cpp
    panels/state_model.cpp panels/symbol_commands.cpp panels/symbols_panel.cpp panels/tree_panel.cpp
    rewriting/changed_tree_view.cpp rewriting/rewrites_panel.cpp rewriting/rewriting.cpp
    rewriting/rules_panel.cpp
    session/document.cpp session/job_runner.cpp session/playback.cpp session/run_results.cpp
    session/selector.cpp session/session.cpp
    shell/activity_bar.cpp shell/background_files.cpp shell/conversion.cpp shell/disk_watcher.cpp
    shell/dock_area.cpp shell/examples.cpp shell/file_commands.cpp shell/grammar_options.cpp
    shell/layout_keeper.cpp shell/layouts.cpp shell/look_menu.cpp shell/main_window.cpp
    shell/manual_window.cpp shell/menus.cpp shell/panel_dock.cpp shell/panel_table.cpp shell/prompts.cpp
    shell/store.cpp shell/welcome_page.cpp shell/work_keeper.cpp shell/workspace.cpp shell/workspace_state.cpp
    shell/workspace_tabs.cpp
    teaching/classes_panel.cpp teaching/moves_panel.cpp teaching/text_table_model.cpp
    teaching/transform_dialog.cpp
    testing/diff_view.cpp testing/kept_tests.cpp testing/test_list.cpp testing/tests_panel.cpp
    timeline/breakpoints_panel.cpp timeline/forks_panel.cpp timeline/lexer_panel.cpp
    timeline/profile_panel.cpp timeline/run_panel.cpp
    views/diagram_export.cpp views/diagrams_panel.cpp views/folded_tree.cpp views/outline_model.cpp
    views/outline_panel.cpp views/outline_view.cpp views/table_model.cpp views/tables_panel.cpp
    views/tokens_panel.cpp views/view_panel.cpp
    ${PROJECT_SOURCE_DIR}/resources/lessons.qrc
    ${PROJECT_SOURCE_DIR}/resources/workbench.qrc)
file(GLOB manual_pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
list(TRANSFORM manual_pages REPLACE "^.*/docs/(.*)$" "<file alias=\"\\1\">\\0</file>")
list(JOIN manual_pages "\n" manual_pages)
file(CONFIGURE OUTPUT manual.qrc CONTENT "<RCC><qresource prefix=\"/docs\">@manual_pages@</qresource></RCC>" @ONLY)
target_sources(parsewright-workbench PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/manual.qrc)
set_target_properties(parsewright-workbench PROPERTIES AUTOMOC ON AUTORCC ON)
target_include_directories(parsewright-workbench PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(parsewright-workbench
    PUBLIC parsewright-diagram parsewright-handout Qt6::Widgets
    PRIVATE Qt6::Svg Parsewright::SyntaxHighlighting)

add_executable(parsewright main.cpp)
target_compile_definitions(parsewright PRIVATE PARSEWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(parsewright PRIVATE parsewright-workbench parsewright-translations)
