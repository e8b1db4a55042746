#include "lexer/minimize.h"

#include "base/digraph.h"
#include "base/interner.h"

#include <map>
#include <numeric>

namespace pw {
namespace {

/// States in blocks. Marking some states and splitting takes time in proportion to the marked ones.
class Partition {
public:
    explicit Partition(uint32_t size)
        : m_states(size), m_positions(size), m_blockOf(size), m_blocks{{0, 0, size}} {
        std::iota(m_states.begin(), m_states.end(), 0);
        std::iota(m_positions.begin(), m_positions.end(), 0);
    }

    uint32_t blockCount() const { return static_cast<uint32_t>(m_blocks.size()); }
    uint32_t blockOf(uint32_t state) const { return m_blockOf[state]; }
    std::span<const uint32_t> members(uint32_t block) const {
        return {m_states.data() + m_blocks[block].begin, m_blocks[block].end - m_blocks[block].begin};
    }

    /// Of each block that this cuts in two, the smaller part gets a new number.
    void splitOff(std::span<const uint32_t> states) {
        for (const uint32_t state : states) {
            mark(state);
        }
        for (const uint32_t number : m_touched) {
            Block& block = m_blocks[number];
            const uint32_t cut = block.firstUnmarked;
            const bool markedIsSmaller = cut - block.begin <= block.end - cut;
            const Block part =
                markedIsSmaller ? Block{block.begin, block.begin, cut} : Block{cut, cut, block.end};
            (markedIsSmaller ? block.begin : block.end) = cut;
            block.firstUnmarked = block.begin;
            if (part.begin < part.end) {
                m_blocks.push_back(part);
                for (const uint32_t state : members(blockCount() - 1)) {
                    m_blockOf[state] = blockCount() - 1;
                }
            }
        }
        m_touched.clear();
    }

private:
    struct Block {
        uint32_t begin;
        uint32_t firstUnmarked;
        uint32_t end;
    };

    void mark(uint32_t state) {
        Block& block = m_blocks[m_blockOf[state]];
        if (block.firstUnmarked == block.begin) {
            m_touched.push_back(m_blockOf[state]);
        }
        const uint32_t other = m_states[block.firstUnmarked++];
        std::swap(m_states[m_positions[state]], m_states[m_positions[other]]);
        std::swap(m_positions[state], m_positions[other]);
    }

    std::vector<uint32_t> m_states;
    std::vector<uint32_t> m_positions;
    std::vector<uint32_t> m_blockOf;
    std::vector<Block> m_blocks;
    std::vector<uint32_t> m_touched;
};

/// Sends to the dead state every edge after which nothing can be matched.
void cutHopelessEdges(Dfa& dfa) {
    std::vector<Arc> backwards;
    std::vector<uint32_t> accepting;
    for (uint32_t state = 0; state < dfa.stateCount(); ++state) {
        for (uint32_t byteClass = 0, previous = 0; byteClass < dfa.classCount; ++byteClass) {
            if (const uint32_t target = dfa.target(state, byteClass); target != 0 && target != previous) {
                backwards.push_back({previous = target, state});
            }
        }
        if (dfa.winner[state] != Dfa::noRule) {
            accepting.push_back(state);
        }
    }
    const std::vector<bool> isAlive =
        Digraph(dfa.stateCount(), backwards).reachableFrom(std::move(accepting));
    for (uint32_t& target : dfa.next) {
        target = isAlive[target] ? target : 0;
    }
}

/// Hopcroft's algorithm. Edges to the dead state are left out, so every first block is a splitter.
Partition findEquivalentStates(const Dfa& dfa) {
    Partition partition(dfa.stateCount());
    std::map<uint32_t, std::vector<uint32_t>> byWinner;
    for (uint32_t state = 0; state < dfa.stateCount(); ++state) {
        byWinner[dfa.winner[state]].push_back(state);
    }
    for (const auto& [winner, states] : byWinner) {
        partition.splitOff(states);
    }
    std::vector<Arc> cells;
    for (uint32_t cell = 0; cell < dfa.next.size(); ++cell) {
        if (dfa.next[cell] != 0) {
            cells.push_back({dfa.next[cell], cell});
        }
    }
    const Digraph incoming(dfa.stateCount(), cells);
    std::vector<std::vector<uint32_t>> sources(dfa.classCount);
    for (uint32_t block = 0; block < partition.blockCount(); ++block) {
        for (const uint32_t state : partition.members(block)) {
            for (const uint32_t cell : incoming.successors(state)) {
                sources[cell % dfa.classCount].push_back(cell / dfa.classCount);
            }
        }
        for (std::vector<uint32_t>& states : sources) {
            partition.splitOff(states);
            states.clear();
        }
    }
    return partition;
}

} // namespace

Dfa minimize(Dfa dfa) {
    cutHopelessEdges(dfa);
    const Partition partition = findEquivalentStates(dfa);
    Dfa result{.fates = std::move(dfa.fates), .ties = std::move(dfa.ties)};
    std::vector<uint32_t> kept;
    std::vector<uint32_t> numberOfBlock(partition.blockCount(), UINT32_MAX);
    for (uint32_t state = 0; state < dfa.stateCount(); ++state) {
        if (uint32_t& number = numberOfBlock[partition.blockOf(state)]; number == UINT32_MAX) {
            number = result.stateCount();
            kept.push_back(state);
            result.winner.push_back(dfa.winner[state]);
        }
    }
    for (const uint32_t start : dfa.starts) {
        result.starts.push_back(numberOfBlock[partition.blockOf(start)]);
    }

    Interner<uint32_t> columns;
    std::vector<uint32_t> column(kept.size());
    std::vector<uint32_t> mergedClass;
    for (uint32_t byteClass = 0; byteClass < dfa.classCount; ++byteClass) {
        for (size_t state = 0; state < kept.size(); ++state) {
            column[state] = numberOfBlock[partition.blockOf(dfa.target(kept[state], byteClass))];
        }
        mergedClass.push_back(columns.intern(column));
    }
    for (size_t byte = 0; byte < dfa.classOf.size(); ++byte) {
        result.classOf[byte] = static_cast<uint16_t>(mergedClass[dfa.classOf[byte]]);
    }
    result.classCount = columns.count();
    result.next.reserve(kept.size() * columns.count());
    for (size_t state = 0; state < kept.size(); ++state) {
        for (uint32_t byteClass = 0; byteClass < columns.count(); ++byteClass) {
            result.next.push_back(columns[byteClass][state]);
        }
    }
    return result;
}

} // namespace pw
