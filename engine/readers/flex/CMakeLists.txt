target_sources(parsewright-engine PRIVATE
    answer_matching.cpp
    answered_rules.cpp
    answers_file.cpp
    code_view.cpp
    flex_actions.cpp
    flex_file.cpp
    flex_patterns.cpp
    flex_reader.cpp
    host_library.cpp
    pattern_parts.cpp
    questions.cpp
    returned_value.cpp
)
