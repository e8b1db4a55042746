#include "export/direct/words.h"

#include "export/direct/c_text.h"
#include "runtime/direct_bytes.h"

#include <algorithm>
#include <array>
#include <bit>
#include <random>

namespace pw::direct {
namespace {

constexpr size_t hashedBytes = sizeof(pw_word);
constexpr unsigned char caseBit = 'a' - 'A';
constexpr size_t mostPrefixes = 20'000;
constexpr unsigned mostHashBits = 15;
/// Up to here the keywords stand in their slots, which spares a load.
constexpr unsigned mostBitsInPlace = 9;

struct Keyword {
    std::string text;
    /// 0 if the tables must scan it.
    uint32_t state;
};

/// The words that end in one looping state, unless they are keywords.
class WordFamily {
public:
    WordFamily(const LexerGraph& lexer, uint32_t name)
        : m_lexer(lexer), m_name(name), m_letters(lexer.loop(name)), m_exits(exitsOf(name)) {
        if (m_letters[0] || !suitsBlocks(m_letters)) {
            return;
        }
        for (uint32_t byte = 1; byte < byteCount; ++byte) {
            m_firstBytes[byte] = isEntry(lexer.firstEntry(byte));
        }
        m_fold = ignoresCase() ? caseBit : 0;
    }

    size_t firstByteCount() const { return m_firstBytes.count(); }

    Words code(RunFunctions& runs) const {
        const std::vector<Keyword> keywords = listKeywords();
        std::vector<pw_word> words;
        for (const Keyword& keyword : keywords) {
            std::array<unsigned char, hashedBytes> bytes{};
            std::ranges::copy(keyword.text, bytes.begin());
            words.push_back(pw_read_word(bytes.data(), keyword.text.size(), m_fold));
        }
        const Hash hash = findHash(words);
        if (hash.slots.empty()) {
            return {};
        }
        runs.useMapFor(m_letters);
        std::vector<std::string> rows{"{{0, 0}, 0}"};
        for (size_t i = 0; i < words.size(); ++i) {
            rows.push_back(fmt::format("{{{{{:#x}, {:#x}}}, {}}}", words[i].head, words[i].tail,
                                       m_lexer.kind(keywords[i].state)));
        }
        Words found{.code = table(rows, hash) + function(hash, runs)};
        for (uint32_t byte = 0; byte < byteCount; ++byte) {
            if (m_firstBytes[byte]) {
                found.entries.insert(m_lexer.firstEntry(byte));
            }
        }
        return found;
    }

private:
    struct Hash {
        uint64_t factor = 0;
        unsigned bits = 0;
        /// One more than the number of a word, or 0.
        std::vector<uint32_t> slots;

        bool isInPlace() const { return bits <= mostBitsInPlace; }
    };

    /// The bytes that are no letters, and with which a token can go on.
    ByteSet exitsOf(uint32_t state) const {
        ByteSet exits;
        for (uint32_t byte = 0; byte < byteCount; ++byte) {
            exits[byte] = !m_letters[byte] && m_lexer.next(state, byte) != 0;
        }
        return exits;
    }

    /// Those that letters lead to. Empty if a letter can end the scan.
    std::vector<uint32_t> statesAfter(uint32_t entry) const {
        std::vector<uint32_t> states{entry};
        std::set<uint32_t> known{entry};
        for (size_t i = 0; i < states.size(); ++i) {
            for (uint32_t byte = 0; byte < byteCount; ++byte) {
                const uint32_t target = m_letters[byte] ? m_lexer.next(states[i], byte) : m_name;
                if (target == 0) {
                    return {};
                }
                if (target != m_name && known.insert(target).second) {
                    states.push_back(target);
                }
            }
        }
        return states;
    }

    bool isEntry(uint32_t state) const {
        const std::vector<uint32_t> states = state == 0 ? std::vector<uint32_t>() : statesAfter(state);
        const auto loopsApart = [&](uint32_t one) { return one != m_name && m_lexer.loop(one).any(); };
        // The word is hashed as a whole, so no other mode may come here by a byte of its own.
        const auto isStranger = [&](uint32_t start) {
            for (uint32_t byte = 0; byte < byteCount; ++byte) {
                if (m_lexer.next(start, byte) == state && (byte == 0 || m_lexer.firstEntry(byte) != state)) {
                    return true;
                }
            }
            return false;
        };
        return !states.empty() && std::ranges::none_of(states, loopsApart) &&
               std::ranges::none_of(m_lexer.starts(), isStranger);
    }

    bool ignoresCase() const {
        const auto treatsAlike = [](const ByteSet& bytes, const auto& targetOf) {
            for (uint32_t byte = 0; byte < byteCount; ++byte) {
                if (bytes[byte] && bytes[byte | caseBit] && targetOf(byte) != targetOf(byte | caseBit)) {
                    return false;
                }
            }
            return true;
        };
        bool isAlike = treatsAlike(m_firstBytes, [&](uint32_t byte) { return m_lexer.firstEntry(byte); });
        for (uint32_t first = 0; first < byteCount && isAlike; ++first) {
            for (const uint32_t state :
                 m_firstBytes[first] ? statesAfter(m_lexer.firstEntry(first)) : std::vector<uint32_t>()) {
                isAlike &= treatsAlike(m_letters, [&](uint32_t byte) { return m_lexer.next(state, byte); });
            }
        }
        return isAlike;
    }

    /// The words that differ from a name. One that is too long to hash stands for all that begin with it.
    /// Empty if there are too many.
    std::vector<Keyword> listKeywords() const {
        std::vector<Keyword> prefixes;
        const auto extend = [&](const std::string& text, const ByteSet& bytes, const auto& targetOf) {
            for (uint32_t byte = 0; byte < byteCount; ++byte) {
                const bool hasTwin = (byte | m_fold) != byte && bytes[byte | m_fold];
                if (bytes[byte] && !hasTwin && targetOf(byte) != m_name) {
                    prefixes.push_back({text + static_cast<char>(byte), targetOf(byte)});
                }
            }
        };
        extend("", m_firstBytes, [&](uint32_t byte) { return m_lexer.firstEntry(byte); });
        std::vector<Keyword> keywords;
        for (size_t i = 0; i < prefixes.size(); ++i) {
            if (prefixes.size() > mostPrefixes) {
                return {};
            }
            const Keyword prefix = std::move(prefixes[i]);
            if (prefix.text.size() == hashedBytes || (exitsOf(prefix.state) & ~m_exits).any()) {
                keywords.push_back({prefix.text, 0});
            } else if (m_lexer.result(prefix.state) != m_lexer.result(m_name)) {
                keywords.push_back(prefix);
            }
            if (prefix.text.size() < hashedBytes) {
                extend(prefix.text, m_letters,
                       [&](uint32_t byte) { return m_lexer.next(prefix.state, byte); });
            }
        }
        return keywords;
    }

    /// Has no slots if there are no words, or no factor tells them apart.
    static Hash findHash(std::span<const pw_word> words) {
        constexpr int triesPerSize = 2000;
        std::mt19937_64 random;
        for (unsigned bits = std::bit_width(words.size()) + 1; !words.empty() && bits <= mostHashBits;
             ++bits) {
            Hash hash{0, bits, std::vector<uint32_t>(size_t{1} << bits)};
            const auto slotOf = [&](size_t word) -> uint32_t& {
                return hash.slots[pw_hash_word(words[word], hash.factor, bits)];
            };
            for (int tries = 0; tries < triesPerSize; ++tries) {
                hash.factor = random() | 1;
                uint32_t placed = 0;
                for (; placed < words.size() && slotOf(placed) == 0; ++placed) {
                    slotOf(placed) = placed + 1;
                }
                if (placed == words.size()) {
                    return hash;
                }
                while (placed > 0) {
                    slotOf(--placed) = 0;
                }
            }
        }
        return {};
    }

    static std::string table(std::span<const std::string> rows, const Hash& hash) {
        std::string text = "static const pw_keyword pw_keywords[] = {";
        if (!hash.isInPlace()) {
            return text + fmt::format("\n    {},\n}};\n\n", fmt::join(rows, ",\n    ")) +
                   numberArray("pw_keyword_slots", hash.slots);
        }
        constexpr size_t perLine = 4;
        for (size_t slot = 0; slot < hash.slots.size(); ++slot) {
            text += (slot % perLine == 0 ? "\n    " : " ") + rows[hash.slots[slot]] + ',';
        }
        return text + "\n};\n\n";
    }

    std::string function(const Hash& hash, RunFunctions& runs) const {
        const std::string exitTest = "    const unsigned char byte = text[at];\n"
                                     "    if ({}) return pw_find(PW_FOUND_NOTHING, at);\n";
        return fmt::format(
            "PW_HOT pw_found pw_scan_word(const pw_map* map, const unsigned char* text, size_t at, size_t "
            "limit) {{\n"
            "    const size_t begin = at - 1;\n"
            "    {}"
            "    if (at >= limit) return pw_find(PW_FOUND_NOTHING, at);\n"
            "{}"
            "    const pw_word word = pw_read_word(text + begin, at - begin, {});\n"
            "    const size_t slot = pw_hash_word(word, UINT64_C({:#x}), {});\n"
            "    return pw_find(pw_kind_of_word(word, &pw_keywords[{}], {}), at);\n"
            "}}\n\n",
            runs.pass(m_letters),
            m_exits.any() ? fmt::format(fmt::runtime(exitTest), runs.byteTest(m_exits)) : "", m_fold,
            hash.factor, hash.bits, hash.isInPlace() ? "slot" : "pw_keyword_slots[slot]",
            m_lexer.kind(m_name));
    }

    const LexerGraph& m_lexer;
    uint32_t m_name;
    ByteSet m_letters;
    ByteSet m_exits;
    ByteSet m_firstBytes;
    unsigned char m_fold = 0;
};

} // namespace

Words findWords(const LexerGraph& lexer, RunFunctions& runs) {
    std::set<uint32_t> candidates;
    for (uint32_t byte = 0; byte < asciiCount; ++byte) {
        const uint32_t entry = lexer.firstEntry(byte);
        for (const auto& edge : lexer.edges(entry)) {
            if (lexer.token(edge.first) && lexer.loop(edge.first).any()) {
                candidates.insert(edge.first);
            }
        }
    }
    std::optional<WordFamily> widest;
    for (const uint32_t name : candidates) {
        const WordFamily family(lexer, name);
        if (family.firstByteCount() > (widest ? widest->firstByteCount() : 0)) {
            widest.emplace(family);
        }
    }
    return widest ? widest->code(runs) : Words();
}

} // namespace pw::direct
