#pragma once

#include "export/target.h"
#include "support/grammars.h"
#include "support/programs.h"

namespace pw::test {

/// An export in a folder of its own, built by its target's recipe. C and C++ get ASan and UBSan.
class BuiltExport : public Workspace {
public:
    BuiltExport(const Compiled& compiled, const ExportOptions& options);

    /// Why it was refused, or what the toolchain said against it. Empty if it can run.
    const QString& fault() const { return m_fault; }
    Finished runProgram(const QStringList& arguments, const QByteArray& input = {}) const;

private:
    Finished runCommand(const CommandLine& command, const QStringList& more,
                        const QByteArray& input = {}) const;

    Recipe m_recipe;
    QString m_fault;
};

/// The targets that get the case with this number. Without a `spread` all do. Otherwise they take turns, at
/// every so many cases. PARSEWRIGHT_EXPORTS gives every case to `all`, or to targets such as `c,java`.
QStringList targetsFor(size_t number, size_t spread);

/// Empty if they are equal. Otherwise the first line of each that differs.
QString difference(const Finished& exported, const Finished& preview);

} // namespace pw::test
