#include "exercise/answer_notation.h"

#include "exercise/sections.h"
#include "text/qt_strings.h"

#include <QStringList>

#include <algorithm>
#include <cctype>
#include <charconv>

namespace pw {
namespace {

/// A symbol that is one of these is written in quotes, so that it is not taken for the notation.
constexpr std::array<std::string_view, 12> notationMarks{",", ".", "/", "|", "{", "}",
                                                         "[", "]", "•", "·", "ε", "λ"};

std::string withPlainMarks(std::string_view text) {
    QString plain = toQString(text);
    for (QChar& character : plain) {
        const bool isPrime = character == u'’' || character == u'′' || character == u'‘';
        character = isPrime ? QChar(u'\'') : character.isSpace() ? QChar(u' ') : character;
    }
    return plain.toStdString();
}

std::string_view withoutQuotes(std::string_view name) {
    const bool isQuoted =
        name.size() > 2 && ((name.front() == name.back() && (name[0] == '\'' || name[0] == '"')) ||
                            (name.front() == '<' && name.back() == '>'));
    return isQuoted ? name.substr(1, name.size() - 2) : name;
}

void skipLeadingBlanks(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(blankBytes), text.size()));
}

bool takeEmptyString(std::string_view& text) {
    return takeAnyOf(text, {"ε", "ϵ", "λ", "epsilon", "lambda", "eps", "''"});
}

bool takeDot(std::string_view& text) {
    return takeAnyOf(text, {"•", "·", "∙", "⋅", "."});
}

} // namespace

std::vector<std::string> answerLines(std::string_view answer) {
    std::vector<std::string> lines;
    for (const FileLine& line : fileLinesOf(answer)) {
        if (std::string plain(withoutBlanksAround(withPlainMarks(line.text))); !plain.empty()) {
            lines.push_back(std::move(plain));
        }
    }
    return lines;
}

bool takeAnyOf(std::string_view& text, std::initializer_list<std::string_view> words) {
    skipLeadingBlanks(text);
    for (const std::string_view word : words) {
        if (text.size() >= word.size() &&
            QAnyStringView::compare(text.substr(0, word.size()), word, Qt::CaseInsensitive) == 0) {
            text.remove_prefix(word.size());
            return true;
        }
    }
    return false;
}

std::optional<uint32_t> takeNumber(std::string_view& text) {
    skipLeadingBlanks(text);
    uint32_t number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (fault != std::errc()) {
        return {};
    }
    text.remove_prefix(end - text.data());
    return number;
}

std::string takeLabel(std::string_view& text) {
    skipLeadingBlanks(text);
    const auto isPart = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; };
    std::string_view label = text.substr(0, std::ranges::find_if_not(text, isPart) - text.begin());
    text.remove_prefix(label.size());
    std::string_view number = label;
    const bool isPrefixed = takeAnyOf(number, {"i_", "i", "q"}) && !number.empty() &&
                            number.find_first_not_of("0123456789") == std::string_view::npos;
    return std::string(isPrefixed ? number : label);
}

AnswerNotation::AnswerNotation(const LoweredGrammar& grammar)
    : m_grammar(grammar), m_productions(grammar.symbols.size()) {
    const auto spell = [this](const std::string& spelling, SymbolId symbol) {
        m_longestSpelling = std::max(m_longestSpelling, spelling.size());
        return !spelling.empty() && m_spellings.emplace(spelling, symbol).first->second == symbol;
    };
    for (const SymbolId symbol : grammar.symbols.ids()) {
        std::string name = withPlainMarks(grammar.symbols[symbol].name);
        if (std::ranges::count(notationMarks, name) > 0 || !spell(name, symbol)) {
            spell(name, symbol);
            do {
                name.insert(0, "'").append("'");
            } while (!spell(name, symbol));
        }
        m_names.push_back(toQString(name));
    }
    for (const SymbolId symbol : grammar.symbols.ids()) {
        const std::string bare = withPlainMarks(withoutQuotes(grammar.symbols[symbol].name));
        if (bare.find(' ') == std::string::npos) {
            spell(bare, symbol);
        }
        spell('\'' + bare + '\'', symbol);
        spell('"' + bare + '"', symbol);
    }
    spell("S'", grammar.productions[acceptProduction].left);
    std::map<std::pair<SymbolId, std::vector<SymbolId>>, ProductionId> firsts;
    for (const ProductionId production : grammar.productions.ids()) {
        const SymbolId left = grammar.productions[production].left;
        m_productions[left].push_back(production);
        m_firstAlike.push_back(
            firsts.emplace(std::pair(left, rightSide(production)), production).first->second);
    }
}

QString AnswerNotation::names(const std::vector<SymbolId>& symbols) const {
    QStringList words;
    for (const SymbolId symbol : symbols) {
        words << name(symbol);
    }
    return words.join(u' ');
}

std::vector<SymbolId> AnswerNotation::rightSide(ProductionId production) const {
    std::vector<SymbolId> symbols;
    for (const Item& item : m_grammar.rightSide(production)) {
        symbols.push_back(item.next);
    }
    if (production == acceptProduction) {
        symbols.pop_back();
    }
    return symbols;
}

QString AnswerNotation::productionText(ProductionId production) const {
    const std::vector<SymbolId> right = rightSide(production);
    return u"%1 → %2"_qs.arg(name(m_grammar.productions[production].left),
                             right.empty() ? u"ε"_qs : names(right));
}

QString AnswerNotation::itemText(ItemId item, const std::vector<SymbolId>& lookahead) const {
    const ProductionId production = m_grammar.items[item].production;
    QStringList words{name(m_grammar.productions[production].left), u"→"_qs};
    for (const SymbolId symbol : rightSide(production)) {
        words << name(symbol);
    }
    words.insert(2 + m_grammar.dotOf(item), u"•"_qs);
    return words.join(u' ') + (lookahead.empty() ? QString() : u", "_qs + names(lookahead));
}

std::optional<SymbolId> AnswerNotation::takeSymbol(std::string_view& text) const {
    skipLeadingBlanks(text);
    for (size_t length = std::min(m_longestSpelling, text.size()); length > 0; --length) {
        if (const auto found = m_spellings.find(text.substr(0, length)); found != m_spellings.end()) {
            text.remove_prefix(length);
            return found->second;
        }
    }
    return {};
}

bool AnswerNotation::takeSymbols(std::string_view& text, std::span<const SymbolId> symbols) const {
    return std::ranges::all_of(symbols, [&](SymbolId symbol) { return takeSymbol(text) == symbol; });
}

std::optional<SymbolId> AnswerNotation::takeLeftSide(std::string_view& text) const {
    std::string_view rest = text;
    const std::optional<SymbolId> left = takeSymbol(rest);
    if (!left || m_grammar.isToken(*left) || !takeAnyOf(rest, {"→", "-->", "->", "::=", "=>", "⇒", ":"})) {
        return {};
    }
    text = rest;
    return left;
}

std::optional<ProductionId> AnswerNotation::takeRightSide(std::string_view& text, SymbolId left) const {
    std::optional<ProductionId> longest;
    std::string_view afterLongest;
    for (const ProductionId production : m_productions[left]) {
        const std::vector<SymbolId> right = rightSide(production);
        std::string_view rest = text;
        const bool matches = right.empty() ? takeEmptyString(rest) || rest.empty() : takeSymbols(rest, right);
        if (matches && (!longest || rest.size() < afterLongest.size())) {
            longest = production;
            afterLongest = rest;
        }
    }
    text = longest ? afterLongest : text;
    return longest;
}

std::optional<ProductionId> AnswerNotation::takeProduction(std::string_view& text,
                                                           std::optional<SymbolId> left) const {
    std::string_view rest = text;
    const std::optional<SymbolId> written = takeLeftSide(rest);
    std::optional<ProductionId> production =
        written || left ? takeRightSide(rest, written ? *written : *left) : std::nullopt;
    if (!production && !written) {
        const uint32_t number = takeNumber(rest).value_or(UINT32_MAX);
        production = number < m_firstAlike.count() ? std::optional(m_firstAlike.at(number)) : std::nullopt;
    }
    text = production ? rest : text;
    return production;
}

bool AnswerNotation::takeMember(std::string_view& text, WrittenSet& set) const {
    std::string_view afterSymbol = text;
    std::string_view afterWord = text;
    const std::optional<SymbolId> symbol = takeSymbol(afterSymbol);
    const bool isEmptyString = takeEmptyString(afterWord);
    const bool isWord = isEmptyString || takeAnyOf(afterWord, {"none", "∅"});
    if (isWord && (!symbol || afterWord.size() < afterSymbol.size())) {
        set.hasEmpty |= isEmptyString;
        text = afterWord;
    } else if (symbol) {
        set.symbols.push_back(*symbol);
        text = afterSymbol;
    }
    return symbol || isWord;
}

WrittenSet AnswerNotation::readSet(std::string_view text) const {
    WrittenSet set;
    const auto isSeparator = [&text](std::string_view marks) {
        return !text.empty() && marks.find(text.front()) != std::string_view::npos;
    };
    for (skipLeadingBlanks(text); !text.empty(); skipLeadingBlanks(text)) {
        // A comma may be a token too: it is a separator only where it touches the member before it.
        if (takeMember(text, set)) {
            text.remove_prefix(isSeparator(",/}") ? 1 : 0);
        } else if (isSeparator(",/{}")) {
            text.remove_prefix(1);
        } else {
            set.strays.emplace_back(text.substr(0, text.find_first_of(" ,}")));
            text.remove_prefix(set.strays.back().size());
        }
    }
    return set;
}

bool AnswerNotation::takeItemBody(std::string_view& text, std::span<const SymbolId> right, size_t dot) const {
    if (!right.empty()) {
        return takeSymbols(text, right.first(dot)) && takeDot(text) && takeSymbols(text, right.subspan(dot));
    }
    takeEmptyString(text);
    const bool hasDot = takeDot(text);
    takeEmptyString(text);
    return hasDot;
}

std::optional<WrittenItem> AnswerNotation::readItem(std::string_view text, bool hasLookahead) const {
    if (text.starts_with('[') && text.ends_with(']')) {
        text = text.substr(1, text.size() - 2);
    }
    const std::optional<SymbolId> left = takeLeftSide(text);
    if (!left) {
        return {};
    }
    // A comma or a dot may be a token too, so every item of the rule is tried. The one that reads most wins,
    // but one with a lookahead comes first where lookaheads are asked for.
    std::optional<ItemId> best;
    std::string_view bestRest;
    const auto rank = [hasLookahead](std::string_view rest) {
        return hasLookahead && rest.empty() ? SIZE_MAX : rest.size();
    };
    for (const ProductionId production : m_productions[*left]) {
        const std::vector<SymbolId> right = rightSide(production);
        for (size_t dot = 0; dot <= right.size(); ++dot) {
            std::string_view rest = text;
            if (takeItemBody(rest, right, dot) && (takeAnyOf(rest, {","}) || rest.empty()) &&
                (!best || rank(rest) < rank(bestRest))) {
                best = idAt<ItemId>(indexOf(m_grammar.productions[production].firstItem) + dot);
                bestRest = rest;
            }
        }
    }
    return best ? std::optional(WrittenItem{*best, readSet(bestRest)}) : std::nullopt;
}

} // namespace pw
