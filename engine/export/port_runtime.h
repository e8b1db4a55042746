#pragma once

#include <set>
#include <string>
#include <vector>

namespace pw {

/// How the files of a port, in resources/runtimes, are joined into one. Each is real source code, and valid
/// as it stands. The lines between a comment `if A`, `if A or B` or `if not A` and a comment `end if` are
/// kept only if the export has those parts; such blocks may nest.
///
/// The patterns are PCRE2's. `^` and `$` match at each line, and each match is taken out of the file.
struct PortLanguage {
    std::string folder;
    /// With its dot.
    std::string ending;
    /// What begins a comment.
    std::string comment;
    /// Captures the name, without its ending, of another file of the port, which then comes first.
    std::string ownImport;
    /// These are gathered, and may stand anywhere.
    std::string libraryImport;
    /// What has no place in one file. It may be empty.
    std::string dropped;
    /// Between two files, and at most between any two lines.
    int blankLines = 1;
};

struct PortRuntime {
    /// Each once, sorted, as they were matched.
    std::set<std::string> imports;
    std::string code;
};

/// These files, named without their ending, and all that they import.
PortRuntime joinPortRuntime(const PortLanguage& language, const std::set<std::string>& parts,
                            const std::vector<std::string>& files);

} // namespace pw
