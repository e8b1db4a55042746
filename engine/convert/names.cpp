#include "convert/names.h"

#include "readers/pwg/pwg_input.h"
#include "text/utf8.h"

namespace pw::convert {

DistinctNames::DistinctNames(std::initializer_list<std::string_view> reserved) {
    for (const std::string_view name : reserved) {
        m_lastNumbers.emplace(name, 1);
    }
}

std::string DistinctNames::claim(const std::string& wanted) {
    std::string name = wanted;
    while (!m_lastNumbers.emplace(name, 1).second) {
        name = wanted + '_' + std::to_string(++m_lastNumbers[wanted]);
    }
    return name;
}

bool isPlainName(std::string_view text) {
    Cursor cursor(text, 0);
    return !text.empty() && atName(cursor) && takeName(cursor) == text;
}

bool isUtf8(std::string_view text) {
    while (!text.empty() && decodeUtf8(text).isValid) {
        text.remove_prefix(decodeUtf8(text).length);
    }
    return text.empty();
}

std::string identifierFrom(std::string_view text, std::string_view fallback) {
    std::string name;
    for (Cursor cursor(text, 0); !cursor.atEnd(); cursor.advance()) {
        const std::string_view word = cursor.takeWhile(isWordCharacter);
        name.append(name.empty() || word.empty() ? "" : "_").append(word);
    }
    return isPlainName(name) ? name : std::string(fallback) + (name.empty() ? "" : "_") + name;
}

std::string identifierOf(const Symbol& symbol) {
    if (symbol.isHidden && symbol.name.starts_with("$@")) {
        return identifierFrom(symbol.name, "action");
    }
    const bool isSeparated = symbol.name.starts_with("list1(");
    if (symbol.isHidden && (isSeparated || symbol.name.ends_with('+'))) {
        return identifierFrom(std::string_view(symbol.name).substr(isSeparated ? 5 : 0), "item") + "_list";
    }
    return identifierFrom(symbol.name, "rule");
}

std::optional<std::string> textOfLiteralName(std::string_view name) {
    if (name.size() < 3 || !name.starts_with('\'')) {
        return std::nullopt;
    }
    Diagnostics ignored;
    Reporter reporter(ignored);
    const std::optional<std::string> text = pwg::literalText({name, 0}, reporter);
    return text && quotedLiteral(*text) == name ? text : std::nullopt;
}

std::vector<std::vector<ProductionId>> productionsByRule(const LoweredGrammar& lowered, bool keepsOrder) {
    std::vector<ProductionId> order;
    for (const ProductionId id : IdRange<ProductionId>{1, lowered.productions.count()}) {
        order.push_back(id);
    }
    const auto leftOf = [&](ProductionId id) { return lowered.productions[id].left; };
    if (!keepsOrder) {
        std::ranges::stable_sort(order, {}, leftOf);
    }
    std::vector<std::vector<ProductionId>> rules;
    for (const ProductionId id : order) {
        if (rules.empty() || leftOf(rules.back().front()) != leftOf(id)) {
            rules.emplace_back();
        }
        rules.back().push_back(id);
    }
    return rules;
}

} // namespace pw::convert
