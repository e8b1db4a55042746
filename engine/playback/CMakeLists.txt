target_sources(parsewright-diagram PRIVATE construction.cpp derivations.cpp expressions.cpp item_sets.cpp
    script.cpp sets.cpp subsets.cpp tables.cpp thompson.cpp)
