target_sources(parsewright-engine PRIVATE
    pwg_checks.cpp
    pwg_input.cpp
    pwg_labels.cpp
    pwg_patterns.cpp
    pwg_reader.cpp
    pwg_rules.cpp
    pwg_settings.cpp
    pwg_symbols.cpp
    pwg_tokens.cpp
)
