target_sources(parsewright-engine PRIVATE
    character_classes.cpp
    pattern_syntax.cpp
    perl_escapes.cpp
    perl_regex.cpp
)
