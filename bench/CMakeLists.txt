# Everything that run.py starts.
add_custom_target(benchmarks)
add_dependencies(benchmarks parsewright-cli)

function(add_benchmark name)
    add_executable(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench/bin)
    add_dependencies(benchmarks ${name})
endfunction()

add_subdirectory(languages)
add_subdirectory(json)

add_benchmark(window-latency window_latency.cpp)
target_link_libraries(window-latency PRIVATE parsewright-workbench)

add_benchmark(fold-timing fold_timing.cpp ../app/cli/large_pages.cpp)
target_include_directories(fold-timing PRIVATE ../app)
target_link_libraries(fold-timing PRIVATE parsewright-engine)
