#include "diagram/dfa_diagram.h"

#include "pipeline/compilation.h"

#include <QCoreApplication>

#include <set>

namespace pw {
namespace {

constexpr uint32_t labelColumns = 32;

class DfaText {
    Q_DECLARE_TR_FUNCTIONS(DfaText)
};

std::string byteText(uint32_t byte) {
    constexpr std::string_view special = "\t\n\r\\-";
    constexpr std::string_view escapes = "tnr\\-";
    const auto character = static_cast<char>(byte);
    if (const size_t found = special.find(character); found != std::string_view::npos) {
        return {'\\', escapes[found]};
    }
    return byte > ' ' && byte <= '~' ? std::string(1, character)
                                     : "\\x" + QByteArray(1, character).toHex().toUpper().toStdString();
}

/// The bytes that lead from one state to another, as ranges.
std::string edgeText(const Dfa& dfa, uint32_t from, uint32_t to) {
    const auto leads = [&](uint32_t symbol) { return dfa.target(from, dfa.classOf[symbol]) == to; };
    std::string text;
    for (uint32_t byte = 0; byte < Dfa::endSymbol; ++byte) {
        if (leads(byte)) {
            const uint32_t first = byte;
            while (byte + 1 < Dfa::endSymbol && leads(byte + 1)) {
                ++byte;
            }
            text += (text.empty() ? "" : " ") + byteText(first);
            if (byte > first) {
                text += (byte > first + 1 ? "-" : " ") + byteText(byte);
            }
        }
    }
    if (leads(Dfa::endSymbol)) {
        text += text.empty() ? "$end" : " $end";
    }
    return text;
}

std::string outcomeText(const Grammar& grammar, const LexerRule& rule) {
    if (rule.outcome == LexerRule::Outcome::Token) {
        return grammar.tokens[rule.firstToken()].name;
    }
    if (rule.outcome == LexerRule::Outcome::Unknown) {
        return DfaText::tr("(host code)").toStdString();
    }
    return (rule.outcome == LexerRule::Outcome::Error ? DfaText::tr("(error)") : DfaText::tr("(skip)"))
        .toStdString();
}

} // namespace

DfaNetwork::DfaNetwork(const Compilation& compilation)
    : m_compilation(compilation), m_dfa(*compilation.dfa) {}

uint32_t DfaNetwork::size() const {
    return m_dfa.stateCount();
}

std::vector<uint32_t> DfaNetwork::successors(uint32_t node) const {
    std::set<uint32_t> targets;
    for (uint32_t byteClass = 0; byteClass < m_dfa.classCount; ++byteClass) {
        targets.insert(m_dfa.target(node, byteClass));
    }
    targets.erase(0);
    return {targets.begin(), targets.end()};
}

Graph::Edge DfaNetwork::edge(uint32_t from, uint32_t to, Role /*role*/, Detail detail) const {
    return {.label = labelText(edgeText(m_dfa, from, to), labelColumns - (6 * detail.level))};
}

Graph::Node DfaNetwork::box(uint32_t node, Role /*role*/, Detail detail) const {
    Graph::Line line{nameOf(node), Tone::Strong};
    if (const LexerRule* winner = winnerIn(node)) {
        line.aside =
            labelText(outcomeText(m_compilation.grammar, *winner), labelColumns - (5 * detail.level));
    } else if (std::ranges::count(m_dfa.starts, node) > 0) {
        line.aside = DfaText::tr("(start)").toStdString();
    }
    return {winnerIn(node) != nullptr ? Figure::Pill : Figure::Box, {line}};
}

std::optional<Span> DfaNetwork::spanOf(uint32_t node) const {
    return winnerIn(node) != nullptr ? std::optional(winnerIn(node)->span) : std::nullopt;
}

uint32_t DfaNetwork::startOf(uint32_t mode) const {
    return m_dfa.starts[(size_t{2} * mode) + 1];
}

std::vector<Waypoint> DfaNetwork::index(uint32_t mode) const {
    const uint32_t start = startOf(mode);
    std::vector<Waypoint> entries{{start, nameOf(start)}};
    std::vector<bool> isListed(size());
    isListed[start] = true;
    for (size_t next = 0; next < entries.size(); ++next) {
        const Waypoint from = entries[next];
        for (const uint32_t to : successors(from.number)) {
            if (!isListed[to]) {
                isListed[to] = true;
                const std::string last = byteText(static_cast<uint8_t>(byteBetween(from.number, to)));
                entries.push_back({to, nameOf(to), labelText(from.label + last, 2 * labelColumns)});
            }
        }
    }
    for (Waypoint& entry : entries) {
        const std::string outcome = box(entry.number, Role::Centre, {}).lines.front().aside;
        entry.label = outcome.empty() ? entry.label : outcome + "   " + entry.label;
    }
    return entries;
}

bool DfaNetwork::accepts(uint32_t node, TokenId token) const {
    const LexerRule* winner = winnerIn(node);
    return winner != nullptr && winner->outcome == LexerRule::Outcome::Token && winner->firstToken() == token;
}

std::optional<uint32_t> DfaNetwork::stateAccepting(TokenId token, uint32_t mode) const {
    for (const Waypoint& entry : index(mode)) {
        if (accepts(entry.number, token)) {
            return entry.number;
        }
    }
    return std::nullopt;
}

std::string DfaNetwork::textAlong(const std::vector<Waypoint>& path) const {
    std::string text;
    for (size_t i = 1; i < path.size(); ++i) {
        text += byteBetween(path[i - 1].number, path[i].number);
    }
    return text;
}

uint32_t DfaNetwork::stateAfter(std::string_view text, uint32_t mode) const {
    uint32_t state = startOf(mode);
    for (const char byte : text) {
        const uint32_t next = m_dfa.target(state, m_dfa.classOf[static_cast<uint8_t>(byte)]);
        if (next == 0) {
            break;
        }
        state = next;
    }
    return state;
}

const LexerRule* DfaNetwork::winnerIn(uint32_t node) const {
    const std::vector<LexerRule>& rules = m_compilation.lexer().rules;
    return m_dfa.winner[node] < rules.size() ? &rules[m_dfa.winner[node]] : nullptr;
}

char DfaNetwork::byteBetween(uint32_t from, uint32_t to) const {
    for (const auto& [first, last] : {std::pair{'a', 'z'}, {'!', '~'}, {'\0', '\xFF'}}) {
        for (uint32_t byte = static_cast<uint8_t>(first); byte <= static_cast<uint8_t>(last); ++byte) {
            if (m_dfa.target(from, m_dfa.classOf[byte]) == to) {
                return static_cast<char>(byte);
            }
        }
    }
    return '$';
}

} // namespace pw
