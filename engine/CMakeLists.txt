add_library(parsewright-engine STATIC)
target_include_directories(parsewright-engine PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(parsewright-engine PUBLIC Qt6::Core)

add_subdirectory(text)
add_subdirectory(diagnostics)
add_subdirectory(grammar)
add_subdirectory(diagram)
add_subdirectory(readers)
