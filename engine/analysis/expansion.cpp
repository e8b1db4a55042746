#include "analysis/expansion.h"

namespace pw {
namespace {

using enum ShapeStep::Operation;

void appendShifted(ShapeProgram& program, const ShapeProgram& steps, size_t shift) {
    for (ShapeStep step : steps) {
        step.operand += step.operation == Child ? static_cast<uint32_t>(shift) : 0;
        program.push_back(step);
    }
}

} // namespace

Expansion Expansion::of(SymbolId symbol, Span span, bool followsGap) {
    return {.symbols = {symbol}, .spans = {span}, .gaps = {followsGap}, .values = {{Child}}, .valueCount = 1};
}

void Expansion::append(const Expansion& next) {
    appendShifted(values, next.values, symbols.size());
    valueCount += next.valueCount;
    for (const LabelledValue& value : next.labels) {
        appendShifted(labels.emplace_back(LabelledValue{value.label}).program, value.program, symbols.size());
    }
    symbols.insert(symbols.end(), next.symbols.begin(), next.symbols.end());
    spans.insert(spans.end(), next.spans.begin(), next.spans.end());
    gaps.insert(gaps.end(), next.gaps.begin(), next.gaps.end());
    orderedBranches.insert(orderedBranches.end(), next.orderedBranches.begin(), next.orderedBranches.end());
    if (next.precedenceToken) {
        precedenceToken = next.precedenceToken;
    }
}

void Expansion::gather(ShapeStep::Operation operation, uint32_t name) {
    values.push_back({operation, name, valueCount});
    valueCount = 1;
}

void Expansion::dropValues() {
    values.clear();
    valueCount = 0;
}

void Expansion::packWith(std::span<const std::string_view> carried) {
    gather(List);
    for (const std::string_view label : carried) {
        pushLabel(label, values);
    }
    values.push_back({List, 0, static_cast<uint32_t>(carried.size()) + 1});
}

void Expansion::unpack(std::span<const std::string_view> carried) {
    values = {{Child}, {Member}, {Splice}};
    for (uint32_t member = 1; const std::string_view label : carried) {
        labels.push_back({label, {{Child}, {Member, member++}}});
    }
}

bool Expansion::isPlain() const {
    for (uint32_t i = 0; i < values.size(); ++i) {
        if (values[i] != ShapeStep{Child, i}) {
            return false;
        }
    }
    return values.size() == symbols.size();
}

void Expansion::pushLabel(std::string_view label, ShapeProgram& program) const {
    for (const LabelledValue& value : labels) {
        if (value.label == label) {
            program.insert(program.end(), value.program.begin(), value.program.end());
            return;
        }
    }
    program.push_back({Null});
}

std::vector<Expansion> concatenate(std::vector<Expansion> heads, const std::vector<Expansion>& tails) {
    if (tails.size() == 1) {
        for (Expansion& head : heads) {
            head.append(tails[0]);
        }
        return heads;
    }
    std::vector<Expansion> all;
    for (const Expansion& head : heads) {
        for (const Expansion& tail : tails) {
            all.emplace_back(head).append(tail);
        }
    }
    return all;
}

} // namespace pw
