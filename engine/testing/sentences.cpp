#include "testing/sentences.h"

#include "explain/speller.h"
#include "lexer/pattern_sample.h"
#include "pipeline/compilation.h"
#include "testing/deriver.h"
#include "text/utf8.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

namespace pw {
namespace {

constexpr uint32_t triesPerPart = 72;
constexpr uint32_t triesPerSentence = 12;
constexpr size_t mostDerivers = 64;
constexpr uint32_t mostFreedom = 40;
constexpr uint32_t mostVariedTokens = 8;

bool isSentence(const Run& run) {
    return !run.error && !run.unread;
}

/// For a grammar that needs blanks between words, and forbids them in some other places.
SpelledInput withWordsApart(SpelledInput input) {
    const auto isWord = [](char byte) { return std::isalnum(static_cast<unsigned char>(byte)) != 0; };
    std::string text;
    uint32_t copied = 0;
    for (Span& span : input.spans) {
        text.append(input.text, copied, span.begin - copied);
        if (span.size() > 0 && !text.empty() && isWord(text.back()) && isWord(input.text[span.begin])) {
            text += ' ';
        }
        text.append(input.text, span.begin, span.size());
        copied = span.end;
        span = {static_cast<uint32_t>(text.size()) - span.size(), static_cast<uint32_t>(text.size())};
    }
    input.text = std::move(text);
    return input;
}

class Generator {
public:
    Generator(const Parser& parser, uint32_t seed, const Cancellation& cancellation)
        : m_parser(parser), m_cancellation(cancellation), m_random(seed),
          // The parser keeps the compilation alive.
          m_speller({std::shared_ptr<void>(), &parser.compilation()}, cancellation),
          m_deriver(parser.compilation(), m_speller.spellableTokens(), m_random) {}

    std::optional<std::string> cover(Coverage& coverage, uint32_t part) {
        const std::optional<Tokens> shortest = m_deriver.sentenceThrough(coverage.parts(), part, 0);
        for (uint32_t attempt = 0; shortest && attempt < triesPerPart; ++attempt) {
            m_cancellation.throwIfRequested();
            // One short phrase, used wherever it fits, may be what spoils every sentence.
            const bool avoids = attempt % 3 == 2;
            Deriver& deriver = avoids ? deriverAvoiding(m_random.among(*shortest)) : m_deriver;
            const uint32_t freedom = avoids ? attempt % 2 : (attempt + 11) / 12;
            for (SpelledInput& input : spell(deriver.sentenceThrough(coverage.parts(), part, freedom))) {
                if (attempt % 4 == 3) {
                    // The shortest text of a token may be taken for another, or run into its neighbour.
                    respell(input, m_random.below(input.tokens.size()));
                }
                const Run run = m_parser.parse(input.text);
                if (isSentence(run) && std::ranges::count(coverage.gainFrom(run.nodes), part) > 0) {
                    coverage.add(run.nodes);
                    return std::move(input.text);
                }
            }
        }
        return std::nullopt;
    }

    std::optional<SpelledInput> sentence() {
        m_cancellation.throwIfRequested();
        for (SpelledInput& input :
             spell(m_deriver.anySentence(m_random.below(1 + m_random.below(mostFreedom))))) {
            if (!isSentence(m_parser.recognize(input.text))) {
                continue;
            }
            for (uint32_t count = 0; count < mostVariedTokens; ++count) {
                SpelledInput varied = input;
                if (respell(varied, m_random.below(input.tokens.size())) &&
                    isSentence(m_parser.recognize(varied.text))) {
                    input = std::move(varied);
                }
            }
            return std::move(input);
        }
        return std::nullopt;
    }

    std::string mutation(const SpelledInput& input) {
        static const std::vector<std::string> strays{" ", "\n", "\r\n", "\t", "\"", "'", "\\", "(",
                                                     ")", "0",  "x",    "#",  "\1", "é", "😀"};
        const auto textOf = [&](Span span) { return input.text.substr(span.begin, span.size()); };
        const Span token = m_random.among(input.spans);
        const uint32_t offset = m_random.below(input.text.size() + 1);
        const auto size = static_cast<uint32_t>(input.text.size());
        const Span character = wholeCharacters(input.text, {offset, std::min(offset + 1, size)});
        std::string text = input.text;
        switch (m_random.below(8)) {
        case 0:
            return text.erase(token.begin, token.size());
        case 1:
            return text.insert(token.begin, textOf(token) + ' ');
        case 2:
            return text.replace(token.begin, token.size(), textOf(m_random.among(input.spans)));
        case 3:
            return text.replace(token.begin, token.size(), anyToken());
        case 4:
            return text.insert(token.begin, anyToken() + ' ');
        case 5:
            return text.erase(character.begin);
        case 6:
            return text.erase(character.begin, character.size());
        default:
            return text.insert(character.begin, m_random.among(strays));
        }
    }

private:
    std::vector<SpelledInput> spell(const std::optional<Tokens>& tokens) const {
        std::vector<SpelledInput> inputs =
            tokens ? m_speller.candidates(*tokens) : std::vector<SpelledInput>();
        const auto tight =
            std::ranges::min_element(inputs, {}, [](const auto& one) { return one.text.size(); });
        if (tight != inputs.end()) {
            inputs.push_back(withWordsApart(*tight));
        }
        return inputs;
    }

    Deriver& deriverAvoiding(SymbolId token) {
        if (m_avoiding.size() > mostDerivers) {
            m_avoiding.clear();
        }
        std::vector<bool> hasText = m_speller.spellableTokens();
        hasText[indexOf(token)] = false;
        return m_avoiding.try_emplace(token, m_parser.compilation(), hasText, m_random).first->second;
    }

    std::string anyToken() {
        const auto token = idAt<SymbolId>(m_random.below(m_parser.compilation().grammar.tokens.size()));
        const std::vector<SpelledInput> texts = m_speller.candidates({token});
        return texts.empty() ? std::string() : texts[0].text;
    }

    /// Gives one token another text. Returns whether it could.
    bool respell(SpelledInput& input, uint32_t position) {
        const std::optional<LexerSpec>& lexer = m_parser.compilation().grammar.lexer;
        std::vector<PatternId> patterns;
        for (const LexerRule& rule : lexer ? lexer->rules : std::span<const LexerRule>()) {
            if (rule.pattern && rule.outcome == LexerRule::Outcome::Token &&
                symbolOf(rule.token) == input.tokens[position]) {
                patterns.push_back(*rule.pattern);
            }
        }
        const Span old = input.spans[position];
        if (patterns.empty() || old.size() == 0) {
            return false;
        }
        const std::string text = sampleOf(lexer->patterns, m_random.among(patterns), &m_random);
        for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(decodeUtf8(rest).length)) {
            if (!decodeUtf8(rest).isValid || rest.front() == '\0') {
                return false;
            }
        }
        input.text.replace(old.begin, old.size(), text);
        const uint32_t growth = static_cast<uint32_t>(text.size()) - old.size();
        input.spans[position].end += growth;
        for (Span& later : std::span(input.spans).subspan(position + 1)) {
            later = {later.begin + growth, later.end + growth};
        }
        return true;
    }

    const Parser& m_parser;
    const Cancellation& m_cancellation;
    Random m_random;
    Speller m_speller;
    Deriver m_deriver;
    std::map<SymbolId, Deriver> m_avoiding;
};

std::vector<std::string> collect(Generator generator, uint32_t count, bool mutates) {
    std::vector<std::string> texts;
    std::set<std::string> seen;
    for (uint64_t tries = uint64_t{count} * triesPerSentence; tries > 0 && texts.size() < count; --tries) {
        if (const std::optional<SpelledInput> input = generator.sentence()) {
            std::string text = mutates ? generator.mutation(*input) : input->text;
            if (seen.insert(text).second) {
                texts.push_back(std::move(text));
            }
        }
    }
    return texts;
}

} // namespace

std::vector<CoveringSentence> coveringSentences(const Parser& parser, Coverage& coverage,
                                                const Cancellation& cancellation) {
    Generator generator(parser, 1, cancellation);
    std::vector<CoveringSentence> sentences;
    for (uint32_t part = 0; part < coverage.parts().size(); ++part) {
        if (coverage.counts(part) && !coverage.isReached(part)) {
            if (std::optional<std::string> text = generator.cover(coverage, part)) {
                sentences.push_back({std::move(*text), part});
            }
        }
    }
    return sentences;
}

std::vector<std::string> randomSentences(const Parser& parser, uint32_t seed, uint32_t count,
                                         const Cancellation& cancellation) {
    return collect({parser, seed, cancellation}, count, false);
}

std::vector<std::string> mutatedSentences(const Parser& parser, uint32_t seed, uint32_t count,
                                          const Cancellation& cancellation) {
    return collect({parser, seed, cancellation}, count, true);
}

std::vector<std::string> sampleInputs(const Parser& parser, uint32_t seed, uint32_t count,
                                      const Cancellation& cancellation) {
    Coverage coverage(parser.compilation());
    std::vector<std::string> inputs;
    for (CoveringSentence& sentence : coveringSentences(parser, coverage, cancellation)) {
        inputs.push_back(std::move(sentence.text));
    }
    for (const auto make : {randomSentences, mutatedSentences}) {
        std::ranges::move(make(parser, seed, count, cancellation), std::back_inserter(inputs));
    }
    return inputs;
}

} // namespace pw
