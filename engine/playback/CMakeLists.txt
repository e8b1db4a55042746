target_sources(parsewright-diagram PRIVATE construction.cpp derivations.cpp expressions.cpp item_sets.cpp
    lalr_states.cpp minimization.cpp script.cpp sets.cpp subsets.cpp tables.cpp thompson.cpp)
