#pragma once

#include "pipeline/compilation.h"
#include "text/language.h"

#include <QCommandLineParser>
#include <QMap>

namespace pw::cli {

class Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

enum class ExitStatus : uint8_t { Fine, Faulty, WrongUse };

struct UsageError {
    QString message;
};

/// The arguments of one command. Most take a grammar first, and the options that go with one.
class Command {
public:
    Command(const QString& name, const QString& summary, QStringList arguments, bool takesGrammar);

    void addOperand(const QString& name, const QString& description);
    /// For a command with no other operand.
    void makeGrammarOptional() { m_isGrammarOptional = true; }
    bool hasGrammar() const { return m_parser.positionalArguments().size() > 1; }
    /// One or more, at the end.
    void addOperands(const QString& name, const QString& description);
    void addFlag(const char* name, const QString& description);
    void addOption(const QStringList& names, const QString& valueName, const QString& description);
    /// The first choice is the default.
    void addChoice(const char* name, const std::vector<std::string_view>& choices,
                   const QString& description);
    /// Says that the option asks for output that programs read, if it has one of the values, or with none
    /// any.
    void markForPrograms(const char* name, const QStringList& values = {});

    /// Throws `UsageError`. Ends the program after printing help.
    void read();
    /// From here on nothing is translated. `read` calls it if a marked option asks for that.
    void writeForPrograms() { m_english.emplace(); }

    QString operand(qsizetype position) const { return m_parser.positionalArguments().at(position + 1); }
    QStringList operands() const { return m_parser.positionalArguments().mid(1); }
    bool has(const char* name) const { return m_parser.isSet(QLatin1String(name)); }
    QString value(const char* name) const { return m_parser.value(QLatin1String(name)); }
    QStringList values(const char* name) const { return m_parser.values(QLatin1String(name)); }
    /// The position of the value among the option's choices.
    size_t choice(const char* name) const;

    /// Throws `UsageError` or `FileError`.
    Request grammarRequest() const;
    std::shared_ptr<const Compilation> compileGrammar() { return m_compilation = compile(grammarRequest()); }
    /// The same, for a command that prints no warnings about the grammar.
    std::shared_ptr<const Compilation> compileToRun();

private:
    QCommandLineParser m_parser;
    QStringList m_arguments;
    QStringList m_operands;
    bool m_repeatsLastOperand = false;
    bool m_isGrammarOptional = false;
    /// Kept, so that the program can end without freeing it.
    std::shared_ptr<const Compilation> m_compilation;
    QMap<QString, QStringList> m_choices;
    QMap<QString, QStringList> m_forPrograms;
    std::optional<InEnglish> m_english;
};

/// The `option` of each row of a table.
std::vector<std::string_view> optionsOf(const auto& table) {
    std::vector<std::string_view> options;
    options.reserve(table.size());
    for (const auto& row : table) {
        options.push_back(row.option);
    }
    return options;
}

/// With the name that messages give it. Throws `FileError`.
SourceFile readSource(const QString& path, uint32_t maximumBytes);
/// For a grammar as it is, with no options. Throws `FileError`.
Request requestForFile(const QString& path);

ExitStatus runCheck(Command& command);
ExitStatus runClassify(Command& command);
ExitStatus runTransform(Command& command);
ExitStatus runParse(Command& command);
ExitStatus runTrace(Command& command);
ExitStatus runFold(Command& command);
ExitStatus runCall(Command& command);
ExitStatus runTest(Command& command);
ExitStatus runGrade(Command& command);
ExitStatus runExport(Command& command);
ExitStatus runDerive(Command& command);
ExitStatus runExamples(Command& command);
ExitStatus runCompare(Command& command);
ExitStatus runReport(Command& command);
ExitStatus runConvert(Command& command);
ExitStatus runAnswers(Command& command);

} // namespace pw::cli
