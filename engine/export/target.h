#pragma once

#include "export/actions.h"
#include "export/export.h"

#include <span>

namespace pw {

class Tables;
struct Grammar;

/// What a target generates from. All that could be refused for any target has been checked.
struct ExportJob {
    /// Both are null if only rules are exported.
    const Compilation* compilation;
    const Tables* tables;
    const ExportOptions& options;
    /// What the files are named after. It need not be an identifier.
    std::string stem;
    /// Empty if no host code is carried.
    ActionPlan actions;
    /// For notes. To refuse, throw `Refusal`.
    Diagnostics& problems;
    const Cancellation& cancellation;
    /// Null if there are none. They have no errors.
    const Rules* rules = nullptr;
};

/// A program and its arguments, for the export's folder. `./name` is a program in that folder.
using CommandLine = std::vector<std::string>;

/// Something that building an export shows, such as a theorem.
struct NamedCheck {
    std::string name;
    bool hasPassed = false;
    std::string detail;
};

/// How to build and run an export that has a main program, with the local toolchain.
struct Recipe {
    std::vector<CommandLine> build;
    /// The program's own arguments are appended.
    CommandLine run;
};

struct Target {
    /// After `--target`.
    std::string_view option;
    std::string_view title;
    /// KSyntaxHighlighting's name for the language, for files whose ending does not tell.
    std::string_view highlighting;
    /// The languages of host code that it can carry, the best first: `cpp`, `c`, `python`, `java`,
    /// `javascript`.
    std::vector<std::string_view> languages;
    bool supportsGlr = false;
    bool supportsRules = false;
    /// The file most worth reading comes first. A text file has `generatedMark` in its first 200 bytes.
    std::vector<SourceFile> (*generate)(const ExportJob& job) = nullptr;
    Recipe (*recipe)(const Export& exported) = nullptr;
    /// Debian's packages with the recipe's programs, between blanks.
    std::string_view packages;
    /// If present, Verify is this, and there is no recipe. The first check's name is the verdict.
    std::vector<NamedCheck> (*prove)(const std::shared_ptr<const Compilation>& compilation,
                                     const ExportOptions& options,
                                     const Cancellation& cancellation) = nullptr;
    /// The folder of the files that are alike in every export, and come last. The dialog leaves them out.
    std::string_view libraryFolder;
};

/// The first is the default.
std::span<const Target> exportTargets();
/// Null if there is none.
const Target* findTarget(std::string_view option);

/// One of `Grammar::exportOptions`, or null.
const std::string* findExportOption(const Grammar& grammar, std::string_view name);

/// Whether the job's main program prints what `fold` does rather than what `parse` does.
bool rewritesTrees(const ExportJob& job);

} // namespace pw
