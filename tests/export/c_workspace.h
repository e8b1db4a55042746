#pragma once

#include "support/programs.h"

namespace pw::test {

/// A folder in which a user exports with the command line, and compiles by hand.
class CWorkspace : public Workspace {
public:
    Finished cli(const QStringList& arguments, const QByteArray& input = {}) const;
    /// Into the folder itself. Returns what the command says, or that it failed.
    QString exportTo(const QString& target, const QString& grammar, const QStringList& options = {}) const;
    /// Makes `program`, with sanitizers and many warnings. Returns what the compiler says.
    QString build(const QString& compiler, const QStringList& sources) const;
    Finished runProgram(const QStringList& arguments = {}, const QByteArray& input = {}) const;
};

} // namespace pw::test
