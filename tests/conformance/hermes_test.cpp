#include "analysis/written_sets.h"
#include "output/hermes_text.h"
#include "run/token_list.h"
#include "support/grammars.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

namespace pw::test {
namespace {

QDir corpus() {
    return {corpusPath("hermes")};
}

QString answerIn(const QDir& folder, const QString& name) {
    return folder.exists(name) ? toQString(fileText(folder.filePath(name))).trimmed() : QString();
}

Compiled compileCase(const QDir& folder, std::optional<Algorithm> algorithm = {}) {
    return compileFile(folder.filePath(folder.entryList({"grammar.*"}).value(0)), algorithm);
}

/// Hermes's errors are put as we put ours: `error`, and the place if the answer has one.
QString normalized(const QString& answer) {
    const auto place =
        QRegularExpression("^(?:Unexpected symbol|Unrecognized token).*?line (\\d+), col\\w* (\\d+)")
            .match(answer);
    if (place.hasMatch()) {
        return "error " + place.captured(1) + ':' + place.captured(2);
    }
    return answer.contains(QRegularExpression("^(Error:|No more|Finished|List for)")) ? "error" : answer;
}

struct Omission {
    const char* caseName;
    const char* file;
    const char* rules;
    const char* missing;
};

/// Where an answer is wrong. Hermes's FOLLOW looks only one item ahead, even if that can be empty, and it
/// overlooks that the members of a list can be.
constexpr std::array omissions{
    Omission{"real-wdl-1.0", "follow", "static_string", ":alias"},
    Omission{"real-wdl-1.0", "follow", "version", ":struct :task :workflow"},
    Omission{"real-hermes-self", "follow", "_gen12|macro|morpheme|nud", ":expression_divider"},
    Omission{"real-hermes-self", "follow", "_gen13|ast_transform|ast_transform_sub", ":arrow"},
    Omission{"real-hermes-self", "first", "_gen11|ll1_rule_rhs", ":pipe"},
};

/// Without the terminal that Hermes makes of each expression parser's name.
QStringList expectedSets(const QDir& folder, const QString& name) {
    QString sets = answerIn(folder, name);
    const QString grammar = answerIn(folder, folder.entryList({"grammar.*"}).value(0));
    for (const auto& parser : QRegularExpression("\\$(\\w+)\\s*=\\s*parser").globalMatch(grammar)) {
        sets.remove(QRegularExpression(" :" + parser.captured(1).toLower() + "\\b"));
    }
    for (const Omission& omission : omissions) {
        if (folder.path().contains(omission.caseName) && name == omission.file) {
            sets.replace(QRegularExpression(QString("(\\$(%1) ->)").arg(omission.rules)),
                         QString("\\1 ") + omission.missing);
        }
    }
    QStringList lines = sets.remove(',').split('\n');
    for (QString& line : lines) {
        QStringList words = line.simplified().split(' ');
        std::sort(words.begin() + 2, words.end());
        line = words.join(' ');
    }
    lines.sort();
    return lines;
}

QStringList actualSets(const Compilation& compilation, bool isFirst) {
    const auto [lowered, sets] = WrittenSets(compilation.grammar);
    QStringList lines;
    for (const RuleId rule : compilation.grammar.rules.ids()) {
        if (compilation.grammar.rules[rule].isHidden) {
            continue;
        }
        const SymbolId symbol = lowered.symbolOfRule[rule];
        QStringList names = isFirst && sets.nullable[symbol] ? QStringList(":_empty") : QStringList();
        for (uint32_t token = 0; token < lowered.tokenCount; ++token) {
            if ((isFirst ? sets.first : sets.follow)[indexOf(symbol)].test(token)) {
                names << (token == 0 ? ":_eos" : toQString(':' + lowered.symbols.at(token).name));
            }
        }
        names.sort();
        lines << (toQString('$' + lowered.symbols[symbol].name + " -> ") + names.join(' ')).simplified();
    }
    lines.sort();
    return lines;
}

/// Hermes's NUD conflict is one between the first tokens of two operands. It reports it also between two
/// expression parsers, where there is none.
QStringList expectedConflicts(const QDir& folder) {
    if (folder.path().contains("real-hermes-self")) {
        // They follow from its omissions.
        return {"first-first _gen11", "first-first _gen11_more", "first-follow _gen13"};
    }
    const QString reports = answerIn(folder, "conflicts");
    QStringList conflicts;
    for (const auto& [code, pattern] :
         {std::pair{"first-first ", "Two rules for nonterminal \\$(\\w+)"},
          std::pair{"first-follow ", "Nonterminal \\$(\\w+) has"},
          std::pair{"first-first ", "these rules:\\s+\\$(\\w+) =.*\\n\\$\\1 ="}}) {
        for (const auto& report : QRegularExpression(pattern).globalMatch(reports)) {
            conflicts << code + report.captured(1);
        }
    }
    conflicts.removeDuplicates();
    conflicts.sort();
    return conflicts;
}

QStringList actualConflicts(const Compilation& compilation) {
    QStringList conflicts;
    for (const Diagnostic& diagnostic : compilation.diagnostics) {
        if (const std::string code = diagnostic.problem->code; code.starts_with("first-")) {
            conflicts << toQString(code + ' ' + diagnostic.arguments.front());
        }
    }
    conflicts.removeDuplicates();
    conflicts.sort();
    return conflicts;
}

/// What a run prints: a tree, or without a kind its tokens.
QString printed(const HermesText& text, const Run& run, std::optional<TreeKind> kind,
                const QString& expected) {
    if (run.error) {
        const pw_landmark place = text.landmarks.at(text.input, run.error->span.begin);
        return expected == "error" ? expected
                                   : QStringLiteral("error %1:%2").arg(place.line).arg(place.column);
    }
    std::string output;
    const Sink sink = [&](std::string_view bytes) { output += bytes; };
    if (kind) {
        text.writeTree(text.parser.tree(run, *kind), *kind, sink);
    } else {
        text.writeTokens(run.tokens, sink);
    }
    return toQString(output).trimmed();
}

} // namespace

class HermesTest : public QObject {
    Q_OBJECT

    static void addCases(bool withInputs) {
        QTest::addColumn<QString>("path");
        for (const QString& name : corpus().entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QDir folder(corpus().filePath(name));
            for (const QString& input :
                 withInputs ? folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot) : QStringList(".")) {
                QTest::newRow(qPrintable(name + '/' + input)) << folder.filePath(input);
            }
        }
    }

    static void compareTrees(const QDir& folder, const HermesText& text, const Run& run) {
        for (const auto& [name, kind] :
             {std::pair{"parsetree", TreeKind::Concrete}, std::pair{"ast", TreeKind::Shaped}}) {
            const QString expected = normalized(answerIn(folder, name));
            QCOMPARE(printed(text, run, kind, expected), expected);
        }
    }

private slots:
    void initTestCase() { PW_NEED_CORPUS(); }

    void analysis_data() { addCases(false); }
    void analysis() {
        QFETCH(const QString, path);
        const QDir folder(path);
        const Compiled compilation = compileCase(folder);
        QVERIFY2(!compilation->diagnostics.hasErrors(), qPrintable(problemsOf(*compilation)));
        QCOMPARE(actualConflicts(*compilation), expectedConflicts(folder));
        if (folder.exists("first")) {
            QCOMPARE(actualSets(*compilation, true), expectedSets(folder, "first"));
            QCOMPARE(actualSets(*compilation, false), expectedSets(folder, "follow"));
        }
    }

    void runs_data() { addCases(true); }
    void runs() {
        QFETCH(const QString, path);
        const QDir folder(path);
        const Parser parser(compileCase(QFileInfo(path).dir()));
        const std::string source = fileText(folder.filePath("source"));
        const Landmarks landmarks(source, "source");
        const HermesText text{parser, source, landmarks};
        const QString tokens = normalized(answerIn(folder, "tokens") + answerIn(folder, "tokens.json"));
        QCOMPARE(printed(text, parser.tokenize(source), {}, tokens), tokens);
        compareTrees(folder, text, parser.parse(source));
        if (tokens.startsWith('[')) {
            const TokenList list = readTokenList(tokens.toStdString(), parser.compilation().grammar, "list");
            QVERIFY(!list.fault);
            compareTrees(folder, {parser, list.text, list.landmarks},
                         parser.parse({list.text, &list.tokens}));
        }
    }

    void lalrAcceptsTheSameInputs_data() { addCases(true); }
    void lalrAcceptsTheSameInputs() {
        QFETCH(const QString, path);
        const std::string source = fileText(path + "/source");
        const Parser topDown(compileCase(QFileInfo(path).dir()));
        const Parser bottomUp(compileCase(QFileInfo(path).dir(), Algorithm::Lalr));
        QCOMPARE(bottomUp.recognize(source).error.has_value(), topDown.recognize(source).error.has_value());
    }
};

PW_TEST(HermesTest)

} // namespace pw::test

#include "hermes_test.moc"
