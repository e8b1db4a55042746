#pragma once

#include "export/target.h"

namespace pw {

struct VerifyInput {
    std::string title;
    std::string text;
    /// Of its file, if it has one. Files are included from beside it, if it holds the text.
    std::string path;
    /// Empty for the compilation's own.
    std::string startRule;
    bool isTokenList = false;
};

/// The tests of a `.pwtest` file that have an input.
std::vector<VerifyInput> inputsOfTests(const SourceFile& tests);

/// Builds the export by the target's recipe in a temporary folder, and compares what its program prints with
/// the preview: for these inputs, and for generated ones. Gives a check for each build and for each input.
/// The user's actions are compiled, but never run. A target that proves its exports does that instead. Throws
/// `Cancelled`.
std::vector<NamedCheck> verifyExport(const std::shared_ptr<const Compilation>& compilation,
                                     const ExportOptions& options, const Target& target,
                                     const std::vector<VerifyInput>& inputs,
                                     const Cancellation& cancellation = {});

} // namespace pw
