target_sources(parsewright-engine PRIVATE
    first_byte.cpp
    flex_actions.cpp
    flex_file.cpp
    flex_patterns.cpp
    flex_reader.cpp
    host_library.cpp
    returned_value.cpp
)
