find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
target_include_directories(parsewright-engine SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})
target_sources(parsewright-engine PRIVATE
    action_sets.cpp actions.cpp c_actions.cpp c_export.cpp c_family.cpp c_source.cpp code_references.cpp
    code_search.cpp cpp_export.cpp export.cpp export_files.cpp java_export.cpp java_family.cpp javascript_export.cpp
    naming.cpp port_runtime.cpp port_tables.cpp program_preview.cpp python_actions.cpp python_export.cpp
    python_source.cpp rex_class.cpp targets.cpp templates.cpp toolchain.cpp verify.cpp wasm_export.cpp
    rules/c_emitter.cpp rules/entries.cpp rules/rules_export.cpp rules/rules_for_c.cpp rules/rules_for_wasm.cpp)
add_subdirectory(direct)
add_subdirectory(lean)
add_subdirectory(yacc)
