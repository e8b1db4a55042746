target_sources(parsewright-engine PRIVATE
    pwg_input.cpp
    pwg_labels.cpp
    pwg_reader.cpp
    pwg_rules.cpp
    pwg_tokens.cpp
)
