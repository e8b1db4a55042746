#include "support/grammars.h"
#include "support/test_main.h"
#include "symbols/rename.h"

#include <QDirIterator>
#include <QTest>

namespace pw::test {
namespace {

SymbolIndex indexFor(const std::string& fileName, const std::string& grammar, const std::string& lexer = {}) {
    Sources sources;
    sources.add({fileName, grammar});
    if (!lexer.empty()) {
        sources.add({"lexer.l", lexer});
    }
    return {formatOfFile(fileName).value_or(Format::Pwg), std::move(sources)};
}

/// In the rows, `§` stands wherever the symbol's name is, and the same word written out is something else.
std::string spelled(QString pattern, const QString& name) {
    return pattern.replace(u'§', name).toStdString();
}

} // namespace

class SymbolsTest : public QObject {
    Q_OBJECT

private slots:
    static void renamesEveryMentionAndNothingElse_data() {
        QTest::addColumn<QString>("grammar");
        QTest::addColumn<QString>("lexer");
        const auto row = [](const char* file, const char* grammar, const char* lexer = "") {
            QTest::newRow(file) << QString::fromUtf8(grammar) << QString::fromUtf8(lexer);
        };
        row("rule.pwg", "%start §\n// old\n§ : old=§ 'old' -> N(old) | list(§, ',') | §* ;\r\n§ : 'a' ;");
        row("token.pwg", "%token § /old/\n%left §\ns : s § s | '-' s %prec § | x=§? ;");
        row("rule.bnf", "S -> § a\n§ -> 'old' § | b\n§ -> c");
        row("token.bnf", "S -> § S | a §");
        row("rule.y", "%type <n> §\n%start §\n%%\n§: §[a] 'x' { old($§, @§, $[§]); } | 'y'[old] { $old; } ;");
        row("token.y", "%token § \"alias\"\n%left §\n%%\ns: § \"alias\" | s s %prec § ;",
            "%%\nold return §; /* old */\nx { return yy::parser::make_§(); }\n");
        row("alias.y", "%token § \"old\"\n%%\ns: \"old\" § ;");
        row("prefix.y", "%define api.token.prefix {T_}\n%token §\n%%\ns: § ;", "%%\nx return T_§;\n");
        row("rule.ebnf", "S ::= §+ 'old'\n§ ::= 'a' §?");
        row("token.ebnf", "S ::= § B\n<?TOKENS?>\n§ ::= 'old'\nB ::= § [a-z]*\n§ >> B");
        row("rule.hgr", "grammar {\n lexer {\n r'old' -> :old\n }\n parser {\n $s = list($§) list($§) $§\n "
                        "$§ = :old\n }\n}");
        row("token.hgr",
            "grammar {\n lexer {\n r'a' -> :§\n r'b' -> :§\n }\n parser {\n $old = list(:x, :§) :§\n }\n}");
        row("rule.lig", "%token A E\n%eof E\n%start §\n%%\n§ :: Nat\n | A old=§ { old }\n | list(§) { 1 }\n");
        row("token.lig", "%token § E\n%eof E\n%lexer {\n | \"old\" => { Tok.§ }\n eof => { Tok.E }\n}\n"
                         "%start s\n%%\ns :: Nat\n | § list(§) { 1 }\n");
        row("rule.tmeta", "Field grammar:TMap {..\n Start = \"§ §*\"..\n § = \"%old\"..\n}");
        row("token.tmeta",
            "Global lexer:TLexer = TLexer.withRules([R(\"a\", Store, \"§\"), R(\"b\", Store, \"§\")])\n"
            "Field grammar:TMap {..\n Start = \"%§ %§*\"..\n}");
    }

    static void renamesEveryMentionAndNothingElse() {
        QFETCH(QString, grammar);
        QFETCH(QString, lexer);
        const QString old = QStringLiteral("old");
        const QString fresh = QStringLiteral("fresher");
        const SymbolIndex index =
            indexFor(QTest::currentDataTag(), spelled(grammar, old), spelled(lexer, old));
        const std::string before = spelled(grammar.left(grammar.lastIndexOf(u'§')), old);
        const IndexedSymbol* symbol = index.at(static_cast<uint32_t>(before.size()) + 1);
        QVERIFY(symbol != nullptr);
        const Renaming renaming = renameSymbol(index, *symbol, fresh.toStdString());
        QCOMPARE(int(renaming.obstacle), int(Renaming::Obstacle::None));
        QCOMPARE(replaced(spelled(grammar, old), renaming.replacements[0]).c_str(),
                 spelled(grammar, fresh).c_str());
        QCOMPARE(replaced(spelled(lexer, old), renaming.replacements[1]).c_str(),
                 spelled(lexer, fresh).c_str());
    }

    static void refusesWhatWouldChangeTheGrammar() {
        using enum Renaming::Obstacle;
        const SymbolIndex index = indexFor("g.pwg", "a : b 'x' ;\nb : 'y' ;");
        QCOMPARE(renameSymbol(index, *index.at(0), "b").obstacle, NameTaken);
        for (const char* name : {"", "two words", "1a", "c // ", "'q'"}) {
            QCOMPARE(renameSymbol(index, *index.at(0), name).obstacle, NotAName);
        }
        QCOMPARE(renameSymbol(index, *index.at(7), "z").obstacle, Literal);
        const SymbolIndex broken = indexFor("g.pwg", "a : 'x' ;\n?? a");
        QCOMPARE(renameSymbol(broken, *broken.at(0), "z").obstacle, ReadingErrors);
    }

    static void findsADefinitionAfterItsUse() {
        const SymbolIndex index = indexFor("g.y", "%type <n> b\n%%\na: b;\nb: 'x';");
        QCOMPARE(index.sources().locate(index.at(10)->definition.begin).line, 4U);
        QCOMPARE(index.at(3), nullptr);
    }

    static void completesPrefixesFirst() {
        const SymbolIndex index = indexFor("g.pwg", "subterm : term te 'ten' ;\nterm : 'x' ;");
        const std::vector<const IndexedSymbol*> found = index.completions("te", 9);
        QCOMPARE(found.size(), 2U);
        QCOMPARE(found[0]->name, "term");
        QCOMPARE(found[1]->name, "subterm");
    }

    static void replacementsAreUndoneByTheirInverse() {
        const Replacements replacements{{{0, 1}, "xyz"}, {{2, 2}, "-"}, {{3, 5}, ""}};
        QCOMPARE(replaced("abcdef", replacements), "xyzb-cf");
        QCOMPARE(replaced("xyzb-cf", inverseOf(replacements, "abcdef")), "abcdef");
        QCOMPARE(replaced("aaa", differenceOf("aaa", "aa")), "aa");
    }

    /// A missed mention would leave the old name behind as one more symbol, and the rename would be refused.
    static void renamesSymbolsOfEveryCorpusGrammar() {
        PW_NEED_CORPUS();
        QStringList refused;
        for (QDirIterator files(corpusPath({}), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            if (!formatOfFile(file.fileName().toStdString()) || file.size() > 100'000 ||
                !file.open(QFile::ReadOnly)) {
                continue;
            }
            const SymbolIndex index = indexFor(file.fileName().toStdString(), file.readAll().toStdString());
            for (size_t number = 0; number < index.symbols().size();
                 number += 1 + (index.symbols().size() / 4)) {
                const IndexedSymbol& symbol = index.symbols()[number];
                if (obstacleToRenaming(index, symbol) == Renaming::Obstacle::None &&
                    renameSymbol(index, symbol, "zq9").obstacle != Renaming::Obstacle::None) {
                    refused << files.filePath() + u' ' + QString::fromStdString(symbol.name);
                }
            }
        }
        QVERIFY2(refused.isEmpty(), qPrintable(refused.join(u',')));
    }
};

PW_TEST(SymbolsTest)

} // namespace pw::test

#include "symbols_test.moc"
