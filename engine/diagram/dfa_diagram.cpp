#include "diagram/dfa_diagram.h"

#include "diagram/fan.h"
#include "pipeline/compilation.h"

#include <QCoreApplication>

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
    return labelText(text, labelColumns);
}

std::string outcomeText(const Grammar& grammar, const LexerRule& rule) {
    if (rule.outcome == LexerRule::Outcome::Token) {
        return labelText(
            grammar.tokens[rule.emissions.empty() ? rule.token : rule.emissions.front().token].name,
            labelColumns);
    }
    if (rule.outcome == LexerRule::Outcome::Unknown) {
        return DfaText::tr("(host code)").toStdString();
    }
    return (rule.outcome == LexerRule::Outcome::Error ? DfaText::tr("(error)") : DfaText::tr("(skip)"))
        .toStdString();
}

} // namespace

LinkedDiagram dfaDiagram(const Compilation& compilation, Subject state) {
    const Dfa& dfa = *compilation.dfa;
    const std::vector<LexerRule>& rules = compilation.lexer().rules;
    Fan fan{.centre = state};
    for (uint32_t from = 1; from < dfa.stateCount(); ++from) {
        for (uint32_t byteClass = 0; byteClass < dfa.classCount; ++byteClass) {
            const uint32_t to = dfa.target(from, byteClass);
            if (to != 0 && from == state.number && !fan.outgoing.contains(to)) {
                fan.outgoing[to] = edgeText(dfa, from, to);
            } else if (to != 0 && to == state.number && !fan.incoming.contains(from)) {
                fan.incoming[from] = edgeText(dfa, from, to);
            }
        }
    }
    fan.nodeOf = [&](uint32_t number) {
        Graph::Line line{std::to_string(number), Tone::Strong};
        const bool accepts = dfa.winner[number] < rules.size();
        if (accepts) {
            line.aside = outcomeText(compilation.grammar, rules[dfa.winner[number]]);
        } else if (std::ranges::count(dfa.starts, number) > 0) {
            line.aside = DfaText::tr("(start)").toStdString();
        }
        return Graph::Node{accepts ? Figure::Pill : Figure::Box, {line}};
    };
    fan.spanOf = [&](uint32_t number) {
        return dfa.winner[number] < rules.size() ? std::optional(rules[dfa.winner[number]].span)
                                                 : std::nullopt;
    };
    return layOut(fan);
}

} // namespace pw
