target_sources(parsewright-engine PRIVATE
    code_builder.cpp expression_reader.cpp fold.cpp inspection.cpp interpreter.cpp key_checks.cpp
    library.cpp lower_calls.cpp lower_collections.cpp lower_control.cpp lower_declarations.cpp
    lower_expressions.cpp lower_patterns.cpp lower_trees.cpp machine.cpp ownership.cpp program.cpp
    reader.cpp rules.cpp scanner.cpp spaces.cpp types.cpp unit.cpp value_text.cpp vocabulary.cpp
    writer.cpp)
