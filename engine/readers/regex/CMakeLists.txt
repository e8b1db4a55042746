target_sources(parsewright-engine PRIVATE
    character_classes.cpp
    pattern_syntax.cpp
    perl_anchors.cpp
    perl_classes.cpp
    perl_escapes.cpp
    perl_regex.cpp
)
