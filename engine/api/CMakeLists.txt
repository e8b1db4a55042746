# What other programs link: two headers that show neither Qt nor the engine's own types.
add_library(parsewright-library STATIC combinators.cpp library_grammar.cpp)
target_include_directories(parsewright-library PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(parsewright-library INTERFACE cxx_std_17)
target_link_libraries(parsewright-library PRIVATE parsewright-engine)
set_target_properties(parsewright-library PROPERTIES EXPORT_NAME Engine)
add_library(Parsewright::Engine ALIAS parsewright-library)
