#include "lexer/pattern_assembler.h"

#include "base/limits.h"
#include "runtime/pattern_code.h"
#include "text/case_folding.h"
#include "text/utf8.h"

#include <utility>

namespace pw {
namespace {

unsigned char leadByte(char32_t character) {
    std::string bytes;
    appendUtf8(bytes, character);
    return static_cast<unsigned char>(bytes.front());
}

} // namespace

PatternAssembler::PatternAssembler() : m_cells(PW_PATTERNS_HEADER_SIZE) {}

uint32_t PatternAssembler::add(const Instruction& instruction) {
    const auto offset = static_cast<uint32_t>(m_cells.size());
    m_cells.insert(m_cells.end(),
                   {instruction.operation, instruction.next, 0, instruction.a, instruction.b, instruction.c});
    m_openers.emplace(offset, Bits());
    return offset;
}

uint32_t PatternAssembler::addSet(const Pattern& pattern) {
    const char32_t lastNarrow = pattern.kind == Pattern::Kind::Byte ? 0xFF : 0x7F;
    Bits bits;
    for (char32_t each = 0; each <= lastNarrow; ++each) {
        bits[each] = pattern.set.contains(each);
    }
    const CharSet wide = pattern.set.without({0, lastNarrow});
    const uint32_t offset = addSet(bits, wide);
    // A range may begin or end among the surrogates, which have no encoding.
    for (const CharSet encodable = wide.without({0xD800, 0xDFFF});
         const CharSet::Range& range : encodable.ranges()) {
        for (size_t lead = leadByte(range.first), last = leadByte(range.last); lead <= last; ++lead) {
            bits.set(lead);
        }
    }
    m_leads.emplace(offset, bits);
    return offset;
}

uint32_t PatternAssembler::addSet(const Bits& bits, const CharSet& wide) {
    std::vector<uint32_t> cells(PW_SET_RANGES);
    for (size_t bit = 0; bit < bits.size(); ++bit) {
        cells[bit / 16] |= bits[bit] ? 1U << (bit % 16) : 0;
    }
    cells.push_back(static_cast<uint32_t>(wide.ranges().size()));
    for (const CharSet::Range& range : wide.ranges()) {
        cells.insert(cells.end(), {range.first, range.last});
    }
    const auto [known, isNew] = m_sets.try_emplace(cells, m_cells.size());
    if (isNew) {
        m_cells.insert(m_cells.end(), cells.begin(), cells.end());
    }
    return known->second;
}

void PatternAssembler::addCaseFoldings() {
    if (m_cells[PW_PATTERNS_FOLDINGS] != 0) {
        return;
    }
    m_cells[PW_PATTERNS_FOLDINGS] = static_cast<uint32_t>(m_cells.size());
    m_cells.push_back(static_cast<uint32_t>(caseFoldings().size()));
    for (const auto& [character, folded] : caseFoldings()) {
        m_cells.insert(m_cells.end(), {character, folded});
    }
}

PatternAssembler::Bits PatternAssembler::openersOf(uint32_t instruction) const {
    const uint32_t* op = &m_cells[instruction];
    const auto at = [&](uint32_t field) { return m_openers.at(op[field]); };
    switch (op[PW_RE_OP]) {
    case PW_RE_ONE:
        return m_leads.at(op[PW_RE_A]);
    case PW_RE_GREEDY:
    case PW_RE_LAZY:
        return m_leads.at(op[PW_RE_A]) | (op[PW_RE_B] == 0 ? at(PW_RE_NEXT) : Bits());
    case PW_RE_FORK:
        return at(PW_RE_NEXT) | at(PW_RE_A);
    case PW_RE_IF_MOVED:
        return at(PW_RE_NEXT) | at(PW_RE_B);
    case PW_RE_ENTER:
        return op[PW_RE_B] == 0 ? at(PW_RE_NEXT) : at(PW_RE_NEXT) & at(PW_RE_B);
    case PW_RE_MARK:
    case PW_RE_CAPTURE:
    case PW_RE_START:
        return at(PW_RE_NEXT);
    default:
        // A commit must be reached even if what follows it will fail.
        return ~Bits();
    }
}

std::bitset<256> PatternAssembler::finishPattern(uint32_t entry) {
    // An instruction comes after those that it leads to, except in a loop, so few rounds are needed.
    for (bool hasChanged = true; std::exchange(hasChanged, false);) {
        for (auto& [instruction, openers] : m_openers) {
            const Bits found = openersOf(instruction);
            hasChanged |= std::exchange(openers, found) != found;
        }
    }
    for (const auto& [instruction, openers] : m_openers) {
        set(instruction, PW_RE_OPENERS, addSet(openers, {}));
    }
    std::bitset<256> firstBytes;
    const Bits openers = m_openers.at(entry);
    for (size_t byte = 0; byte < firstBytes.size(); ++byte) {
        firstBytes[byte] = openers[byte];
    }
    m_openers.clear();
    return firstBytes;
}

std::vector<uint32_t> PatternAssembler::finish(uint32_t registerCount) {
    m_cells[PW_PATTERNS_REGISTERS] = registerCount;
    m_cells[PW_PATTERNS_MILLION_STEPS] = limits::matchSteps / 1'000'000;
    m_cells[PW_PATTERNS_STEPS_PER_BYTE] = limits::matchStepsPerByte;
    return std::move(m_cells);
}

} // namespace pw
