#include "readers/flex/answer_matching.h"

#include "diagnostics/reading_problems_answers.h"
#include "readers/common/characters.h"

#include <QCryptographicHash>

namespace pw::flex {
namespace {

class Matcher {
public:
    Matcher(Cursor text, const File& file, const HostLibrary& library, Reporter& reporter)
        : m_text(text), m_actions(file.actions), m_library(library), m_reporter(reporter),
          m_matches(file.actions.size()), m_fingerprints(file.actions.size()) {
        for (size_t action = 0; action < m_actions.size(); ++action) {
            for (const RuleText& rule : m_actions[action].rules) {
                m_byKey.emplace(rule.key, action);
            }
        }
    }

    std::vector<Match> match(const std::vector<Answer>& answers) {
        std::vector<const Answer*> left;
        for (const Answer& answer : answers) {
            if (!claim(answer, Match::Kind::Current)) {
                left.push_back(&answer);
            }
        }
        std::erase_if(left, [&](const Answer* answer) { return claim(*answer, Match::Kind::Outdated); });
        for (const Answer* answer : left) {
            reportUnused(*answer);
        }
        return std::move(m_matches);
    }

private:
    const std::string& fingerprint(size_t action) {
        std::string& known = m_fingerprints[action];
        return known.empty() ? known = fingerprintOf(m_text.within(m_actions[action].code), m_library)
                             : known;
    }

    bool claim(const Answer& answer, Match::Kind kind) {
        for (auto [named, end] = m_byKey.equal_range(answer.rule.text); named != end; ++named) {
            const size_t action = named->second;
            const bool isCurrent = answer.code.text.empty() || answer.code.text == fingerprint(action);
            if (m_matches[action].answer != nullptr || isCurrent != (kind == Match::Kind::Current)) {
                continue;
            }
            m_matches[action] = {kind, &answer};
            if (!isCurrent) {
                Diagnostic& stale = m_reporter.report(reading::answerOutdated, m_actions[action].code);
                stale.notes.push_back({&reading::confirmAnswer, answer.code.span, {fingerprint(action)}});
            }
            return true;
        }
        return false;
    }

    std::optional<size_t> onlyActionWith(const std::string& code) {
        std::vector<size_t> found;
        for (size_t action = 0; action < m_actions.size() && !code.empty(); ++action) {
            if (m_matches[action].answer == nullptr && fingerprint(action) == code) {
                found.push_back(action);
            }
        }
        return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
    }

    void reportUnused(const Answer& answer) {
        const bool isRepeated = m_byKey.contains(answer.rule.text);
        Diagnostic& unused =
            m_reporter.report(isRepeated ? reading::answerRepeated : reading::answerWithoutRule,
                              answer.rule.span, {excerpt(answer.rule.text)});
        if (const std::optional<size_t> action =
                isRepeated ? std::nullopt : onlyActionWith(answer.code.text)) {
            m_matches[*action] = {Match::Kind::Moved, &answer};
            const RuleText& rule = m_actions[*action].rules.back();
            unused.notes.push_back({&reading::sameCodeHere, rule.span, {}});
            unused.fix = Replacement{answer.rule.span, rule.key};
        }
    }

    Cursor m_text;
    const std::vector<Action>& m_actions;
    const HostLibrary& m_library;
    Reporter& m_reporter;
    std::multimap<std::string_view, size_t> m_byKey;
    std::vector<Match> m_matches;
    /// Empty until it is needed.
    std::vector<std::string> m_fingerprints;
};

} // namespace

std::string fingerprintOf(Cursor action, const HostLibrary& library) {
    constexpr qsizetype bytes = 4;
    std::vector<std::string_view> pieces = library.definitionsUsedBy(action);
    pieces.push_back(action.rest());
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const std::string_view piece : pieces) {
        std::string code = joined(lexemesOf({piece, 0}));
        // A string may go on after a backslash, with either kind of line end.
        std::erase(code, '\r');
        hash.addData(QByteArrayView(code));
    }
    return hash.result().first(bytes).toHex().toStdString();
}

std::vector<Match> matchAnswers(Cursor text, const File& file, const HostLibrary& library,
                                const std::vector<Answer>& answers, Reporter& reporter) {
    return Matcher(text, file, library, reporter).match(answers);
}

} // namespace pw::flex
