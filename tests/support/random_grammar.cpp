#include "support/random_grammar.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <map>
#include <random>

namespace pw::test {
namespace {

using Strings = std::set<std::string>;
using Production = RandomGrammar::Production;

bool isRule(char symbol) {
    return symbol < 'a';
}

void removeUselessRules(std::vector<Production>& productions) {
    std::set<char> productive;
    const auto isProductive = [&](const Production& production) {
        return std::ranges::all_of(production.right,
                                   [&](char s) { return !isRule(s) || productive.contains(s); });
    };
    for (size_t round = 0; round < productions.size(); ++round) {
        for (const Production& production : productions) {
            if (isProductive(production)) {
                productive.insert(production.left);
            }
        }
    }
    std::erase_if(productions, std::not_fn(isProductive));
    std::set<char> reached{'A'};
    for (size_t round = 0; round < productions.size(); ++round) {
        for (const Production& production : productions) {
            if (reached.contains(production.left)) {
                reached.insert(production.right.begin(), production.right.end());
            }
        }
    }
    std::erase_if(productions,
                  [&](const Production& production) { return !reached.contains(production.left); });
}

Strings concatenate(const Strings& heads, const Strings& tails, size_t longest) {
    Strings all;
    for (const std::string& head : heads) {
        for (const std::string& tail : tails) {
            if (head.size() + tail.size() <= longest) {
                all.insert(head + tail);
            }
        }
    }
    return all;
}

struct Languages {
    std::map<char, Strings> whole;
    std::map<char, Strings> begun;
    bool operator==(const Languages&) const = default;
};

Languages enumerate(const RandomGrammar& grammar, size_t longest) {
    Languages now;
    for (const char token : grammar.tokens) {
        now.whole[token] = now.begun[token] = {{token}};
    }
    for (Languages before; now != before;) {
        before = now;
        for (const Production& production : grammar.productions) {
            Strings heads{""};
            now.begun[production.left].insert("");
            for (const char symbol : production.right) {
                now.begun[production.left].merge(concatenate(heads, now.begun[symbol], longest));
                heads = concatenate(heads, now.whole[symbol], longest);
            }
            now.whole[production.left].merge(heads);
        }
    }
    return now;
}

} // namespace

RandomGrammar RandomGrammar::make(uint32_t seed, bool withPrecedence) {
    std::mt19937 random(seed);
    const auto below = [&](size_t bound) { return random() % bound; };
    RandomGrammar grammar;
    grammar.tokens = std::string("abcd").substr(0, 2 + below(3));
    const auto anyToken = [&] { return grammar.tokens[below(grammar.tokens.size())]; };
    while (grammar.productions.size() < 3) {
        grammar.productions.clear();
        const size_t ruleCount = 1 + below(6);
        for (size_t rule = 0; rule < ruleCount; ++rule) {
            for (size_t alternatives = 1 + below(4); alternatives > 0; --alternatives) {
                Production production{static_cast<char>('A' + rule)};
                for (size_t length = below(5); length > 0; --length) {
                    production.right += below(5) < 2 ? static_cast<char>('A' + below(ruleCount)) : anyToken();
                }
                production.precedence = withPrecedence && below(5) == 0 ? anyToken() : '\0';
                grammar.productions.push_back(production);
            }
        }
        removeUselessRules(grammar.productions);
    }
    constexpr std::array kinds{"\n%left", "\n%right", "\n%nonassoc", "\n%precedence"};
    for (const char token : grammar.tokens) {
        if (withPrecedence && below(4) != 0) {
            grammar.declarations += grammar.declarations.empty() || below(3) != 0 ? kinds[below(4)] : "";
            grammar.declarations += {' ', '\'', token, '\''};
        }
    }
    return grammar;
}

std::string RandomGrammar::yaccText() const {
    const auto name = [](char symbol) {
        return isRule(symbol) ? std::string{' ', symbol} : std::string{' ', '\'', symbol, '\''};
    };
    std::string text = "%token";
    for (const char token : tokens) {
        text += name(token);
    }
    text += declarations + "\n%start A\n%%\n";
    for (const Production& production : productions) {
        text += {production.left, ':'};
        for (const char symbol : production.right) {
            text += name(symbol);
        }
        text += production.precedence != 0 ? " %prec" + name(production.precedence) + ";\n" : ";\n";
    }
    return text;
}

std::set<std::string> RandomGrammar::sentences(size_t longest) const {
    return enumerate(*this, longest).whole['A'];
}

std::set<std::string> RandomGrammar::prefixes(size_t longest) const {
    return enumerate(*this, longest).begun['A'];
}

std::vector<std::string> allStrings(const std::string& letters, size_t longest) {
    std::vector<std::string> all{""};
    for (size_t i = 0; i < all.size() && all[i].size() < longest; ++i) {
        for (const char letter : letters) {
            all.push_back(all[i] + letter);
        }
    }
    return all;
}

uint32_t rounds(uint32_t usual) {
    const char* effort = std::getenv("PARSEWRIGHT_EFFORT");
    return usual * (effort != nullptr ? std::stoul(effort) : 1);
}

} // namespace pw::test
