#include "command.h"

#include "base/limits.h"
#include "readers/flex/answers_file.h"
#include "readers/grammar_file.h"
#include "text/qt_strings.h"
#include "text/text_file.h"

namespace pw::cli {

Command::Command(const QString& name, const QString& summary, QStringList arguments, bool takesGrammar)
    : m_arguments(std::move(arguments)) {
    m_parser.setApplicationDescription(summary);
    m_parser.addOption({{QStringLiteral("h"), QStringLiteral("help")}, Cli::tr("Show this help.")});
    m_parser.addPositionalArgument(name, Cli::tr("This command."));
    if (!takesGrammar) {
        return;
    }
    addOperand(QStringLiteral("GRAMMAR"), Cli::tr("The grammar. Its ending tells its format."));
    addChoice("algorithm", optionsOf(algorithmNames), Cli::tr("Use this algorithm, not the grammar's own"));
    addOption({QStringLiteral("lookahead")}, QStringLiteral("K"),
              Cli::tr("Look at up to K tokens where one does not decide."));
    addFlag("backtrack", Cli::tr("Under LL, try the alternatives in turn where lookahead does not decide."));
    addOption({QStringLiteral("start")}, QStringLiteral("RULE"), Cli::tr("Start from this rule."));
    addChoice("look", {"textbook", "bison"}, Cli::tr("Number the states and name the symbols as this does"));
    addOption({QStringLiteral("lexer")}, QStringLiteral("FILE.l"), Cli::tr("The Flex lexer of the grammar."));
}

void Command::addOperand(const QString& name, const QString& description) {
    m_parser.addPositionalArgument(name, description);
    m_operands << name;
}

void Command::addOperands(const QString& name, const QString& description) {
    addOperand(name, description);
    m_repeatsLastOperand = true;
}

void Command::addFlag(const char* name, const QString& description) {
    m_parser.addOption({QLatin1String(name), description});
}

void Command::addOption(const QStringList& names, const QString& valueName, const QString& description) {
    m_parser.addOption({names, description, valueName});
}

void Command::addChoice(const char* name, const std::vector<std::string_view>& choices,
                        const QString& description) {
    QStringList& names = m_choices[QLatin1String(name)];
    for (const std::string_view one : choices) {
        names << toQString(one);
    }
    addOption({QLatin1String(name)}, QStringLiteral("NAME"),
              Cli::tr("%1: %2.").arg(description, names.join(u", ")));
}

void Command::markForPrograms(const char* name, const QStringList& values) {
    m_forPrograms[QLatin1String(name)] = values;
}

void Command::read() {
    if (!m_parser.parse(m_arguments)) {
        throw UsageError{m_parser.errorText()};
    }
    if (has("help")) {
        // The help takes the program's name from the application.
        int count = 1;
        std::string program = "parsewright-cli";
        char* name = program.data();
        const QCoreApplication application(count, &name);
        m_parser.showHelp();
    }
    const qsizetype given = m_parser.positionalArguments().size() - 1;
    if (given < m_operands.size() && !m_isGrammarOptional) {
        throw UsageError{Cli::tr("%1 is missing").arg(m_operands[given])};
    }
    if (given > m_operands.size() && !m_repeatsLastOperand) {
        throw UsageError{Cli::tr("one argument too many: %1").arg(operand(m_operands.size()))};
    }
    for (const auto& [name, choices] : m_choices.asKeyValueRange()) {
        if (m_parser.isSet(name) && !choices.contains(m_parser.value(name))) {
            throw UsageError{Cli::tr("--%1 takes one of %2, not \"%3\"")
                                 .arg(name, choices.join(u", "), m_parser.value(name))};
        }
    }
    for (const auto& [name, values] : m_forPrograms.asKeyValueRange()) {
        if (m_parser.isSet(name) && (values.isEmpty() || values.contains(m_parser.value(name)))) {
            writeForPrograms();
        }
    }
}

size_t Command::choice(const char* name) const {
    return has(name) ? m_choices[QLatin1String(name)].indexOf(value(name)) : 0;
}

Request requestForFile(const QString& path) {
    return {.format = formatOfGrammarFile(path), .grammar = readSource(path, limits::grammarBytes)};
}

Request Command::grammarRequest() const {
    Request request = requestForFile(operand(0));
    request.startRule = value("start").toStdString();
    if (has("lexer")) {
        request.lexer = readSource(value("lexer"), limits::grammarBytes);
        request.answers = flex::readAnswersBeside(request.lexer->name);
    }
    if (has("algorithm")) {
        request.algorithm = algorithmNames[choice("algorithm")].algorithm;
    }
    if (has("look")) {
        request.hasTextbookLook = choice("look") == 0;
    }
    request.backtracks = has("backtrack");
    if (request.backtracks && request.algorithm.value_or(Algorithm::Ll) < Algorithm::Ll) {
        throw UsageError{Cli::tr("--backtrack goes with --algorithm ll")};
    }
    if (has("lookahead")) {
        request.lookahead = value("lookahead").toUInt();
        if (request.lookahead < 1U || request.lookahead > limits::lookahead) {
            throw UsageError{Cli::tr("--lookahead takes a number from 1 to %1").arg(limits::lookahead)};
        }
    }
    return request;
}

std::shared_ptr<const Compilation> Command::compileToRun() {
    Request request = grammarRequest();
    request.seeksLostInput = false;
    return m_compilation = compile(std::move(request));
}

SourceFile readSource(const QString& path, uint32_t maximumBytes) {
    return {path == u"-" ? "<stdin>" : path.toStdString(), readTextFile(path, maximumBytes).text};
}

} // namespace pw::cli
