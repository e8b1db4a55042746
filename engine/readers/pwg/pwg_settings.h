#pragma once

#include "grammar/grammar.h"
#include "readers/pwg/pwg_input.h"

// The directives that name no symbol. Each starts just after its directive, and may throw `ReadingFault`.
namespace pw::pwg {

void readAlgorithms(Input& input, Grammar& grammar, Reporter& reporter);
void readOptions(Input& input, Grammar& grammar);
void readExportOption(Input& input, Grammar& grammar);
void readHostBlock(Input& input, Grammar& grammar);

} // namespace pw::pwg
