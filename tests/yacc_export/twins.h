#pragma once

#include "export/export.h"
#include "support/programs.h"

namespace pw::test {

using YaccSettings = std::vector<std::pair<std::string, std::string>>;

Export exportAsYacc(const SourceFile& grammar, const YaccSettings& settings = {});

/// One project in two folders, with Bison's parser in one and the export in the other.
class Twins {
public:
    Workspace bisons;
    Workspace ours;

    void write(const QString& name, std::string_view text) const;
    /// Returns what went wrong. A setting is given to Bison as the option of the same name.
    QString generate(const SourceFile& grammar, const YaccSettings& settings = {}) const;
    /// Makes `program` in both. Only ours gets `ourOptions`. Returns what the compiler says of ours, or of
    /// Bison's if that fails.
    QString build(const QString& compiler, const QStringList& arguments, const QStringList& ourOptions) const;
    /// Runs both programs. Returns the first place where they differ, if there is one.
    QString difference(const QByteArray& input = {}, const QStringList& arguments = {});
    /// Of ours, in the last comparison.
    const Finished& lastRun() const { return m_lastRun; }

private:
    Finished m_lastRun{};
};

/// For `build`.
const QStringList& strictOptions();

} // namespace pw::test

#define PW_NEED_BISON()                                                                                      \
    if (!pw::test::isInstalled("bison"))                                                                     \
    QSKIP("Bison is not installed.")
