#include "pipeline/compilation.h"
#include "readers/reading.h"
#include "readers/rows.h"
#include "run/parser.h"
#include "support/test_main.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

namespace pw::test {
namespace {

/// 0 if nothing matches, and SIZE_MAX if PCRE2 fails.
size_t longestPcre2Match(const std::string& regex, const std::string& flags, const std::string& input) {
    uint32_t options = PCRE2_UTF | PCRE2_ANCHORED | PCRE2_NO_AUTO_POSSESS;
    options |= flags == "i" ? PCRE2_CASELESS : 0;
    options |= flags == "s" ? PCRE2_DOTALL : 0;
    int error = 0;
    size_t offset = 0;
    const std::unique_ptr<pcre2_code, decltype(&pcre2_code_free)> code(
        pcre2_compile(reinterpret_cast<PCRE2_SPTR>(regex.data()), regex.size(), options, &error, &offset,
                      nullptr),
        pcre2_code_free);
    const std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> match(
        pcre2_match_data_create(32, nullptr), pcre2_match_data_free);
    std::vector<int> workspace(20'000);
    const int count = pcre2_dfa_match(code.get(), reinterpret_cast<PCRE2_SPTR>(input.data()), input.size(), 0,
                                      0, match.get(), nullptr, workspace.data(), workspace.size());
    if (count < 0) {
        return count == PCRE2_ERROR_NOMATCH ? 0 : SIZE_MAX;
    }
    return pcre2_get_ovector_pointer(match.get())[1];
}

} // namespace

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
            for (int trial = 0; trial < 30; ++trial) {
                const std::string input =
                    "x" + choose.several(6, {"a", "a",  "b",  "A", "k", "\u212A", "é",  "É", "σ", "ς",
                                             "Σ", "😀", "中", "1", "٣", " ",      "\n", ".", "]", "-"});
                const Run run = parser.tokenize(input);
                const size_t length = run.tokens.empty() ? 0 : run.tokens.front().span.end;
                QVERIFY2(length == longestPcre2Match(regex, flags, input),
                         (grammar + " on " += input).c_str());
                matches += length > 1 ? 1 : 0;
            }
        }
        QVERIFY(matches > 1000);
    }
};

PW_TEST(Pcre2Test)

} // namespace pw::test

#include "test_against_pcre2.moc"
