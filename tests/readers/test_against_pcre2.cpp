#include "pipeline/compilation.h"
#include "readers/pcre2_pattern.h"
#include "readers/reading.h"
#include "readers/rows.h"
#include "run/parser.h"
#include "support/test_main.h"

namespace pw::test {

class Pcre2Test : public QObject {
    Q_OBJECT

private slots:
    void findsTheSameLongestMatches() {
        Chooser choose(1);
        int matches = 0;
        for (int round = 0; round < 300; ++round) {
            const std::string regex = "x(?:" +
                                      choose.regex(2,
                                                   {"a",
                                                    "b",
                                                    "K",
                                                    "é",
                                                    "σ",
                                                    "😀",
                                                    ".",
                                                    "\\.",
                                                    "\\n",
                                                    "\\x41",
                                                    "\\x{3A3}",
                                                    "\\d",
                                                    "\\D",
                                                    "\\w",
                                                    "\\W",
                                                    "\\s",
                                                    "\\S",
                                                    "[a-c]",
                                                    "[^a]",
                                                    "[]a-]",
                                                    "[^\\W1]",
                                                    "[à-ÿ]",
                                                    "[[:upper:]]",
                                                    "[^[:^alpha:]]",
                                                    "\\p{Lu}",
                                                    "\\pL",
                                                    "\\P{Nd}",
                                                    "\\p{Greek}",
                                                    "[\\p{Han}\\p{So}]"},
                                                   {"(", "(?:", "(?i:", "(?-i:", "(?s:", "((?i)"}) +
                                      ")";
            const std::string flags = choose.oneOf({"", "", "i", "s"});
            const std::string grammar = std::string("%token T /")
                                            .append(regex)
                                            .append("/")
                                            .append(flags)
                                            .append("\n%skip /./s\ns : T ;");
            const auto compilation = compile({Format::Pwg, {"grammar", grammar}});
            QVERIFY2(compilation->lr, grammar.c_str());
            const Parser parser(compilation);
            const Pcre2Pattern oracle(std::string("(?").append(flags).append(")").append(regex));
            for (int trial = 0; trial < 30; ++trial) {
                const std::string input =
                    "x" + choose.several(6, {"a", "a",  "b",  "A", "k", "\u212A", "é",  "É", "σ", "ς",
                                             "Σ", "😀", "中", "1", "٣", " ",      "\n", ".", "]", "-"});
                const Run run = parser.tokenize(input);
                const size_t length = run.tokens.empty() ? 0 : run.tokens.front().span.end;
                QVERIFY2(length == oracle.longestMatch(input), (grammar + " on " += input).c_str());
                matches += length > 1 ? 1 : 0;
            }
        }
        QVERIFY(matches > 1000);
    }
};

PW_TEST(Pcre2Test)

} // namespace pw::test

#include "test_against_pcre2.moc"
