target_sources(parsewright-engine PRIVATE read_grammar.cpp)

add_subdirectory(common)
add_subdirectory(regex)
add_subdirectory(pwg)
add_subdirectory(textbook)
add_subdirectory(yacc)
add_subdirectory(flex)
add_subdirectory(rex)
