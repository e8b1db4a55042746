#pragma once

#include "base/cancellation.h"
#include "diagnostics/diagnostic.h"
#include "text/sources.h"

#include <memory>

class QString;

namespace pw {

struct Compilation;
struct Rules;

/// The name of no action set.
inline constexpr std::string_view noActions = "none";

struct ExportOptions {
    /// The `option` of one of `exportTargets()`.
    std::string target = "cpp";
    bool withMain = false;
    bool withTrace = false;
    /// An action set, or `noActions`. If empty, the set that is named after the target's language, if any.
    std::string actions;
    /// FOLD passes and functions.
    std::optional<SourceFile> rules;
    /// Names and values that only the target knows, such as Lean's `module_prefix`.
    std::vector<std::pair<std::string, std::string>> settings;
    /// Where the files will go, if that is known. A target may read what is there.
    std::string folder;
    /// Writes what takes the place of Bison's output, with Bison's interface.
    bool asYacc = false;
};

struct Export {
    /// What the files are named after.
    std::string stem;
    /// Empty after a refusal. The text of a binary file is its bytes.
    std::vector<SourceFile> files;
    /// Notes, and refusals, which are errors. A span indexes the compilation's sources, unless it is empty.
    Diagnostics problems;
    /// If any were given. They have diagnostics of their own.
    std::shared_ptr<const Rules> rules;

    bool isRefused() const { return problems.hasErrors(); }
};

/// Writes nothing. Without a compilation it exports the rules' functions alone. Throws `Cancelled`.
Export exportParser(const std::shared_ptr<const Compilation>& compilation, const ExportOptions& options,
                    const Cancellation& cancellation = {});

/// The paths in `directory` that `writeExport` would replace although no export wrote them.
std::vector<QString> foreignFiles(const std::vector<SourceFile>& files, const QString& directory);

/// Makes the directory if need be. Throws `FileError`.
void writeExport(const std::vector<SourceFile>& files, const QString& directory);

} // namespace pw
