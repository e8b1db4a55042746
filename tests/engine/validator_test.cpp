#include "support/grammars.h"
#include "support/random_grammar.h"
#include "support/test_main.h"
#include "tables/tables.h"
#include "tables/validator.h"

#include <QTest>

#include <random>

namespace pw::test {

class ValidatorTest : public QObject {
    Q_OBJECT

    static constexpr std::array constructions{Algorithm::Lr0,   Algorithm::Slr,  Algorithm::Lalr,
                                              Algorithm::Pager, Algorithm::Ielr, Algorithm::CanonicalLr,
                                              Algorithm::Glr};

    static Validation validated(const Compiled& compiled) {
        return validate(Parser(compiled).tables().view(), *compiled->lr);
    }

private slots:
    void everyConstructionIsSafeAndCompleteJustWithoutConflicts() {
        for (uint32_t seed = 0; seed < rounds(200); ++seed) {
            const std::string text = RandomGrammar::make(seed, seed % 2 == 0).yaccText();
            for (const Algorithm algorithm : constructions) {
                const Compiled compiled = compileText(Format::Yacc, text, algorithm);
                const Validation validation = validated(compiled);
                const bool dropsAnAction =
                    std::ranges::any_of(compiled->lr->resolution.conflicts, [&](const Conflict& conflict) {
                        return algorithm != Algorithm::Glr || !conflict.verdicts.empty();
                    });
                QVERIFY2(!validation.unsafe && validation.incomplete.has_value() == dropsAnAction,
                         (text + titleOf({algorithm})).c_str());
            }
        }
    }

    void realGrammarsAreSafe() {
        PW_NEED_CORPUS();
        for (const Algorithm algorithm : constructions) {
            QVERIFY(!validated(compileFile(corpusPath("yacc/jq.y"), algorithm)).unsafe);
        }
        QVERIFY(!validated(compileFile(corpusPath("rex/xml-lalr/grammar.ebnf"), Algorithm::Lalr)).incomplete);
    }

    void eachConstructionResolvesAllThatAWeakerOneDoes() {
        for (uint32_t seed = 0; seed < rounds(600); ++seed) {
            const std::string text = RandomGrammar::make(seed, false).yaccText();
            std::vector<bool> fits;
            for (const Algorithm algorithm : std::span(constructions).first(6)) {
                fits.push_back(compileText(Format::Yacc, text, algorithm)->lr->resolution.conflicts.empty());
            }
            QVERIFY2(std::is_sorted(fits.begin(), fits.end()) && fits[3] == fits[5], text.c_str());
        }
    }

    /// A change that it lets through must be to a cell that decides no sentence.
    void corruptedTablesAreRefused() {
        const Compiled compiled = compileText(
            Format::Pwg, "e : e '+' t | t ; t : t '*' f | f ; f : '(' e ')' | 'n' | '[' o ']' ; o : e | ;");
        const Parser parser(compiled);
        std::mt19937 random(1);
        uint32_t tried = 0;
        for (const Tables::Array& array : parser.tables().arrays()) {
            const bool isCells = array.name == "cells";
            if (!isCells && array.name != "productions") {
                continue;
            }
            for (size_t at = 1; at < array.cells.size(); at += isCells ? 2 : PW_PRODUCTION_SIZE) {
                if (isCells && array.cells[at - 1] == compiled->lr->grammar.symbols.size()) {
                    continue;
                }
                Cells changed = array.cells;
                const uint32_t range =
                    isCells ? parser.tables().view().state_count + compiled->lr->grammar.productions.count()
                            : 5;
                changed[at] = (changed[at] + 1 + (random() % (range - 1))) % range;
                pw_tables tables = parser.tables().view();
                (isCells ? tables.cells : tables.productions) = changed.data();
                QVERIFY2(validate(tables, *compiled->lr).incomplete, qPrintable(QString::number(at)));
                ++tried;
            }
        }
        QVERIFY(tried > 20);
    }

    void falseClaimsAreRefused() {
        const Compiled compiled = compileText(Format::Pwg, "s : a 'x' | 'b' a 'y' ; a : 'a' | ;");
        const Parser parser(compiled);
        LrAnalysis claims = *compiled->lr;
        claims.automaton.lookaheads =
            BitMatrix(claims.automaton.lookaheads.rowCount(), claims.grammar.tokenCount);
        QVERIFY(validate(parser.tables().view(), claims).incomplete);
        claims = *compiled->lr;
        claims.sets.nullable.assign(claims.sets.nullable.size(), false);
        QVERIFY(validate(parser.tables().view(), claims).incomplete);
    }
};

PW_TEST(ValidatorTest)

} // namespace pw::test

#include "validator_test.moc"
