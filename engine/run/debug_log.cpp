#include "diagnostics/token_list_problems.h"
#include "grammar/grammar.h"
#include "readers/common/characters.h"
#include "run/list_builder.h"

#include <array>
#include <utility>

// Reads the trace that Bison's parsers print under `yydebug`, among whatever else their program prints.
namespace pw {
namespace {

enum class Logged : uint8_t { Start, Read, Token, End, Match, Reduce, Result, Recovery, Cleanup, Other };

constexpr std::array<std::pair<std::string_view, Logged>, 17> logPhrases{{
    {"Starting parse", Logged::Start},
    {"Reading a token", Logged::Read},
    {"Next token is token ", Logged::Token},
    {"Now at end of input.", Logged::End},
    // Flex's own trace.
    {"--accepting rule at line ", Logged::Match},
    {"Reducing stack ", Logged::Reduce},
    {"-> $$ = ", Logged::Result},
    {"Error: popping ", Logged::Recovery},
    {"Shifting token error ", Logged::Recovery},
    {"Caught exception: ", Logged::Recovery},
    {"Cleanup: ", Logged::Cleanup},
    {"Entering state ", Logged::Other},
    {"Stack now", Logged::Other},
    {"Shifting ", Logged::Other},
    {"Error: discarding ", Logged::Other},
    {" = token ", Logged::Other},
    {" = nterm ", Logged::Other},
}};

/// Moves to the first phrase of the line. A prompt or a time may come before it, and any value after it.
const std::pair<std::string_view, Logged>* findLogPhrase(Cursor& cursor) {
    for (; !cursor.atLineEnd(); cursor.advance()) {
        const char first = cursor.peek();
        for (const auto& phrase : logPhrases) {
            if (phrase.first.front() == first && cursor.at(phrase.first)) {
                return &phrase;
            }
        }
    }
    return nullptr;
}

/// Reads `file:1.5-7`, of which the file, the column and the end may be missing.
std::optional<ListBuilder::Place> placeInLog(std::string_view text) {
    const size_t colon = text.rfind(':');
    ListBuilder::Place place{.text = text, .resource = colon == text.npos ? "" : text.substr(0, colon)};
    Cursor cursor(text.substr(colon + 1), 0);
    place.line = takeNumber(cursor).value_or(0);
    place.column = std::max(1U, cursor.accept(".") ? takeNumber(cursor).value_or(1) : 1);
    cursor.takeWhile([](char next) { return isDigit(next) || isOneOf(next, "-."); });
    return cursor.atEnd() ? std::optional(place) : std::nullopt;
}

class LogReader {
public:
    LogReader(std::string_view text, const Grammar& grammar, std::string_view resource)
        : m_text(text), m_cursor(text, 0), m_builder(text, grammar, resource, true) {}

    TokenList read() {
        TokenList& list = m_builder.list();
        while (!m_cursor.atEnd() && !list.fault) {
            const auto* phrase = findLogPhrase(m_cursor);
            if (phrase != nullptr) {
                const uint32_t begin = m_cursor.offset();
                m_cursor.advance(phrase->first.size());
                follow(phrase->second, m_cursor.spanFrom(begin));
            }
            // Older parsers say on the same line what they have read.
            if (phrase == nullptr || phrase->second != Logged::Read) {
                m_cursor.skipLine();
            }
        }
        addTokens();
        warn();
        return std::move(list);
    }

private:
    struct Read {
        TokenId token;
        Span named;
        /// What stands in the parentheses after its name.
        std::string_view detail;
        /// What Flex's trace says that it matched.
        std::string_view match;
    };

    /// A program may parse again, and an action may do so in the middle of a parse. Only the first is kept.
    bool isInFirstParse(Logged event, Span phrase) {
        if (m_isCleaningUp && event != Logged::Cleanup) {
            leaveParse();
        }
        m_isCleaningUp = event == Logged::Cleanup;
        if (event == Logged::Start) {
            if (m_parseCount == 1) {
                m_secondParse = phrase.begin;
            }
            if (!m_isReducing.empty() && !m_isReducing.back()) {
                leaveParse();
            }
            m_isReducing.push_back(false);
            m_hasStart |= ++m_parseCount == 1;
        } else if (m_parseCount == 0 && event != Logged::Match) {
            m_parseCount = 1;
            m_isReducing.push_back(false);
        } else if (event == Logged::Result && m_isReducing.size() > 1 && !m_isReducing.back()) {
            leaveParse();
        }
        return m_isReducing.size() == 1 && !m_hasLeftFirst;
    }

    void leaveParse() {
        m_hasLeftFirst |= m_isReducing.size() == 1;
        if (!m_isReducing.empty()) {
            m_isReducing.pop_back();
        }
    }

    void follow(Logged event, Span phrase) {
        if (isInFirstParse(event, phrase)) {
            record(event, phrase);
        }
        if (!m_isReducing.empty() && (event == Logged::Reduce || event == Logged::Result ||
                                      event == Logged::Recovery || event == Logged::Read)) {
            m_isReducing.back() = event == Logged::Reduce;
        }
    }

    void record(Logged event, Span phrase) {
        // The parser names its lookahead each time that it looks, but reads it once.
        const bool isNew = m_request || (m_reads.empty() && !m_hasEnd);
        if (event == Logged::Read) {
            m_request = phrase;
            m_match = {};
        } else if (event == Logged::Match) {
            m_cursor.takeWhile(isDigit);
            m_match = m_cursor.accept(" (\"") ? takeUpTo("\")") : "";
        } else if (event == Logged::Token && isNew) {
            readToken();
        } else if (event == Logged::End && isNew) {
            add({endOfInput, phrase});
        } else if ((event == Logged::Recovery || event == Logged::Cleanup) && m_request) {
            // The lexer threw an exception, or returned YYerror.
            add({invalidToken, *m_request, {}, m_match});
        } else if (event == Logged::Recovery && m_isReducing.back() && !m_raised) {
            m_raised = {phrase.begin, m_reads.size()};
        }
    }

    /// A name may hold blanks and parentheses itself, so the longest that is known counts.
    void readToken() {
        const uint32_t begin = m_cursor.offset();
        Cursor line = m_cursor;
        line.skipToLineEnd();
        const std::string_view rest = line.textFrom(begin);
        std::optional<Read> found;
        for (size_t length = rest.find(" (", 1); length <= m_builder.longestName();
             length = rest.find(" (", length + 1)) {
            if (const std::optional<TokenId> token = m_builder.find(rest.substr(0, length))) {
                found = {*token, {begin, begin + static_cast<uint32_t>(length)}};
            }
        }
        if (found) {
            m_cursor.moveTo(found->named.end + 2);
            found->detail = takeUpTo(")");
            found->match = m_match;
            add(*found);
        } else if (!line.atEnd() || rest.ends_with(')')) {
            const auto length = static_cast<uint32_t>(std::min(rest.find(" (", 1), rest.size()));
            m_builder.failAtName({begin, begin + length}, problems::unknownInLog);
        }
    }

    /// Takes a value, which may go on over several lines: up to the first that ends with `closer`.
    std::string_view takeUpTo(std::string_view closer) {
        const uint32_t begin = m_cursor.offset();
        for (Cursor line = m_cursor; !line.atEnd();) {
            line.skipToLineEnd();
            m_cursor = line;
            const std::string_view text = line.textFrom(begin);
            if (const std::string_view kept = text.substr(0, text.find_last_not_of(" \t") + 1);
                kept.ends_with(closer)) {
                return kept.substr(0, kept.size() - closer.size());
            }
            line.acceptLineEnd();
            if (Cursor next = line; findLogPhrase(next) != nullptr) {
                break;
            }
        }
        return {};
    }

    void add(const Read& read) {
        m_request.reset();
        if (read.token == endOfInput && !std::exchange(m_hasEnd, true)) {
            m_builder.list().origins->end = read.named;
        } else if (!m_hasEnd) {
            m_reads.push_back(read);
        }
    }

    void addTokens() {
        const auto placeOf = [](const Read& read) {
            const size_t colon = (std::string(read.detail) + ' ').find(": ");
            return colon == std::string::npos ? std::nullopt : placeInLog(read.detail.substr(0, colon));
        };
        // A value can look like a location, but a parser that has locations prints one for every token.
        const bool hasPlaces = std::ranges::all_of(
            m_reads, [&](const Read& read) { return read.token == invalidToken || placeOf(read); });
        for (const Read& read : m_reads) {
            const std::optional<ListBuilder::Place> place = hasPlaces ? placeOf(read) : std::nullopt;
            const std::string_view value =
                read.detail.substr(place ? std::min(place->text.size() + 2, read.detail.size()) : 0);
            m_builder.add(read.token, read.named, read.match.empty() ? value : read.match,
                          place.value_or(ListBuilder::Place()));
        }
    }

    std::string lineOf(uint32_t offset) const {
        return std::to_string(1 + std::ranges::count(m_text.substr(0, offset), '\n'));
    }

    void warn() {
        TokenList& list = m_builder.list();
        const auto size = static_cast<uint32_t>(list.text.size());
        const auto spanOf = [&](size_t token) {
            return token < list.tokens.size() ? list.tokens[token].span : Span{size, size};
        };
        Diagnostics& warnings = list.origins->warnings;
        if (!m_hasStart) {
            warnings.report(problems::logLacksStart, spanOf(0));
        }
        if (m_raised) {
            warnings.report(problems::logRaisesError, spanOf(m_raised->second - 1),
                            {lineOf(m_raised->first)});
        }
        if (m_parseCount > 1) {
            warnings.report(problems::logHasSeveralParses, {size, size},
                            {std::to_string(m_parseCount), lineOf(m_secondParse)});
        }
        list.origins->isCutShort = !m_hasEnd;
    }

    std::string_view m_text;
    Cursor m_cursor;
    ListBuilder m_builder;

    /// For each parse under way, whether it is in an action.
    std::vector<bool> m_isReducing;
    bool m_isCleaningUp = false;
    bool m_hasLeftFirst = false;
    uint32_t m_parseCount = 0;
    uint32_t m_secondParse = 0;

    std::vector<Read> m_reads;
    /// The line that asks for a token, until one comes.
    std::optional<Span> m_request;
    std::string_view m_match;
    bool m_hasStart = false;
    bool m_hasEnd = false;
    /// Where an action first raised an error, and how many tokens had been read.
    std::optional<std::pair<uint32_t, size_t>> m_raised;
};

} // namespace

bool isDebugLog(std::string_view text) {
    constexpr size_t enoughBytes = 1 << 16;
    const std::string_view start = text.substr(0, enoughBytes);
    const auto has = [&](std::string_view phrase) { return start.find(phrase) != std::string_view::npos; };
    return has("Next token is token ") ||
           ((has("Starting parse") || has("Reading a token")) && has("Entering state "));
}

TokenList readDebugLog(std::string_view text, const Grammar& grammar, std::string_view resource) {
    return LogReader(text, grammar, resource).read();
}

} // namespace pw
