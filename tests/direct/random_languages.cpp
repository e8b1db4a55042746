#include "random_languages.h"

#include "support/random_grammar.h"

#include <random>

namespace pw::test {
namespace {

class Dice {
public:
    explicit Dice(uint32_t seed) : m_random(seed) {}

    size_t below(size_t bound) { return m_random() % bound; }
    std::string oneOf(const std::vector<std::string>& choices) { return choices[below(choices.size())]; }

    std::string word(std::string_view letters, size_t longest) {
        std::string text;
        for (size_t length = 1 + below(longest); length > 0; --length) {
            text += letters[below(letters.size())];
        }
        return text;
    }

private:
    std::mt19937 m_random;
};

/// Each label is used at most once, so that a tree stays as small as its input.
std::string randomShape(Dice& dice, std::vector<std::string>& labels, int depth) {
    const size_t choice = dice.below(depth == 0 ? 5 : depth == 1 ? 14 : 10);
    if (choice < 9 && !labels.empty() && (depth > 0 || choice == 0)) {
        const auto label =
            labels.begin() + static_cast<std::ptrdiff_t>(dice.below(3) == 0 ? dice.below(labels.size()) : 0);
        std::string shape = *label;
        labels.erase(label);
        return shape;
    }
    if (depth > 0 && choice < 11) {
        return dice.oneOf({"null", "\"text\"", "Leaf()"});
    }
    std::string parts;
    for (size_t count = dice.below(labels.size() + 2); count > 0; --count) {
        parts += dice.oneOf({"", "", "", "...", "...", "name="});
        parts += randomShape(dice, labels, depth + 1) + (count > 1 ? ", " : "");
    }
    return dice.below(2) == 0 ? '[' + parts + ']' : "Node(" + parts + ')';
}

} // namespace

RandomLexer RandomLexer::make(uint32_t seed) {
    Dice dice(seed);
    std::vector<std::string> patterns{
        dice.oneOf({"/[a-cA-C_][a-cA-C_0-9]*/", "/[a-c]+/", R"(/[\p{Ll}A-C_]+/)", "/[$a-c][a-cA-C]*'?/"})};
    const std::vector<std::string> others{"/[0-9]+(\\.[0-9]+)?/",
                                          R"(/"([^"\\]|\\.)*"/)",
                                          "/-*>/",
                                          "'-'",
                                          "'--'",
                                          "'.'",
                                          "'...'",
                                          "/b'[01]*'/",
                                          "/0/ [followed_by /\\./]",
                                          "/#[a-c]*/ [line_start]",
                                          "'(' -> push(inner)",
                                          "/[02468ACE$_]+!/",
                                          "/'(.|\\n)/"};
    for (const std::string& pattern : others) {
        if (dice.below(2) == 0) {
            patterns.push_back(pattern);
        }
    }
    std::vector<std::string> pieces{" ",
                                    " ",
                                    " ",
                                    "\n",
                                    "\n    ",
                                    "\t",
                                    "-",
                                    "--",
                                    ">",
                                    ".",
                                    "0",
                                    "17",
                                    "(",
                                    ")",
                                    "'",
                                    "#",
                                    "b'01'",
                                    "é",
                                    "$",
                                    "\"a\\\"\"",
                                    "/*b*/",
                                    "!",
                                    "//",
                                    "\"",
                                    "\xFF",
                                    std::string(70, '-'),
                                    std::string(90, 'a'),
                                    std::string(1, '\0')};
    const size_t caseChoice = dice.below(3);
    std::set<std::string> keywords;
    for (size_t count = dice.below(12); count > 0; --count) {
        keywords.insert(dice.word("abc", dice.below(4) == 0 ? 20 : 4));
    }
    for (const std::string& keyword : keywords) {
        const bool ignoresCase = keyword.size() < 6 && caseChoice == 2 ? dice.below(2) == 0 : caseChoice == 1;
        patterns.push_back('\'' + keyword + (ignoresCase ? "'i" : "'"));
        pieces.insert(pieces.end(), {keyword, keyword + ' ',
                                     static_cast<char>(keyword[0] - 'a' + 'A') + keyword.substr(1)});
    }

    RandomLexer lexer;
    std::string names = "CLOSE | INNER | OTHER";
    for (size_t number = 0; number < patterns.size(); ++number) {
        lexer.grammar += "%token T" + std::to_string(number) + ' ' + patterns[number] + '\n';
        names += " | T" + std::to_string(number);
    }
    lexer.grammar += dice.oneOf(
        {"%skip /[ \\t\\n]+/\n", "%skip ' '\n%skip /[\\t\\n]/\n", "%skip /([ \\t\\n]|\\/\\/.*)+/\n"});
    lexer.grammar += "%skip /\\/\\*([^*]|\\*+[^*\\/])*\\*+\\//\n%token OTHER /[^ \\t\\n]/\n"
                     "%mode inner {\n%token INNER /[^)]+/\n%token CLOSE ')' -> pop\n}\n"
                     "all : (" +
                     names + ")* ;\n";
    for (int input = 0; input < 150; ++input) {
        std::string& text = lexer.inputs.emplace_back();
        for (size_t count = dice.below(input % 25 == 0 ? 3000 : 40); count > 0; --count) {
            const std::string piece = dice.below(5) == 0 ? dice.word("abcABC_0", 5) : dice.oneOf(pieces);
            text += piece == "\xFF" && input % 10 != 1 ? "" : piece;
        }
    }
    return lexer;
}

std::string randomShapedGrammar(uint32_t seed) {
    Dice dice(seed);
    std::string text = "%option allow_conflicts\n";
    for (const RandomGrammar::Production& production : RandomGrammar::make(seed, false).productions) {
        std::vector<std::string> labels;
        text += {production.left, ' ', ':'};
        for (const char symbol : production.right) {
            labels.push_back('x' + std::to_string(labels.size()));
            text += ' ' + labels.back() + '=' +
                    (symbol < 'a' ? std::string{symbol} : std::string{'\'', symbol, '\''});
            text += symbol >= 'a' && dice.below(4) == 0 ? dice.oneOf({"?", "*", "+"}) : "";
        }
        text += dice.below(5) == 0 ? " ;\n" : " -> " + randomShape(dice, labels, 0) + " ;\n";
    }
    return text;
}

} // namespace pw::test
