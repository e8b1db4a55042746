find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
target_include_directories(parsewright-engine SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})
target_sources(parsewright-engine PRIVATE port_runtime.cpp port_tables.cpp)
target_sources(parsewright-engine PRIVATE
    action_sets.cpp actions.cpp code_references.cpp export.cpp export_files.cpp naming.cpp targets.cpp templates.cpp)
target_sources(parsewright-engine PRIVATE program_preview.cpp rex_class.cpp verify.cpp)
target_sources(parsewright-engine PRIVATE python_actions.cpp python_export.cpp python_source.cpp)
target_sources(parsewright-engine PRIVATE
    c_actions.cpp c_export.cpp c_family.cpp c_source.cpp cpp_export.cpp toolchain.cpp wasm_export.cpp)
add_subdirectory(lean)
add_subdirectory(yacc)
target_sources(parsewright-engine PRIVATE java_export.cpp java_family.cpp javascript_export.cpp)
target_sources(parsewright-engine PRIVATE
    rules/c_emitter.cpp rules/entries.cpp rules/rules_export.cpp rules/rules_for_c.cpp rules/rules_for_wasm.cpp)
add_subdirectory(direct)
