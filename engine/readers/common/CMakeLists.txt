target_sources(parsewright-engine PRIVATE
    characters.cpp
    host_code.cpp
    name_table.cpp
    reporter.cpp
    scanning.cpp
    stray_text.cpp
)
