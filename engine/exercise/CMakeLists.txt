target_sources(parsewright-engine PRIVATE
    action_tasks.cpp answer_notation.cpp assignment.cpp exercise_file.cpp grammar_task.cpp item_tasks.cpp
    marking.cpp numbering.cpp sections.cpp set_tasks.cpp subjects.cpp table_tasks.cpp)
