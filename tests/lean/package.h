#pragma once

#include "export/lean/verification.h"
#include "support/grammars.h"
#include "support/programs.h"

namespace pw::test {

/// The Lake package that all tests export into, so that the library is built once. It holds the fixtures.
class LeanPackage : public Workspace {
public:
    static const LeanPackage& shared();

    /// Replaces the lakefile, so the targets are now this grammar's.
    Export add(const Compiled& compiled, ExportOptions options = {}) const;
    /// A grammar of the fixtures.
    Export add(const QString& fixture) const { return add(compileFile(path(fixture))); }

    Finished lake(const QStringList& arguments) const { return run(findLake(), arguments); }
    /// Empty if the targets build with no warning. Otherwise what Lake said.
    QString faultsIn(const QStringList& targets) const;
    /// What Lean says of a file, which is nothing if all is well.
    QString check(const QString& file) const;
    /// Runs the exported main program in Lean's interpreter, which spares compiling it.
    Finished interpret(const Export& exported, const QStringList& arguments) const;

private:
    LeanPackage();
};

const SourceFile& fileOf(const Export& exported, std::string_view ending);
/// The codes of the problems, between blanks.
QString codesOf(const Diagnostics& problems);

} // namespace pw::test

#define PW_NEED_LEAN()                                                                                       \
    if (pw::findLake().isEmpty())                                                                            \
    QSKIP("Lean is not installed.")
