target_sources(parsewright-engine PRIVATE
    textbook_view.cpp)
