#include "output/contest_text.h"

#include "output/step_text.h"
#include "pipeline/compilation.h"
#include "tables/tables.h"
#include "text/qt_strings.h"

#include <QCoreApplication>

namespace pw {
namespace {

using Fate = Candidate::Fate;

class Lexing {
    Q_DECLARE_TR_FUNCTIONS(Lexing)
};

QString characterAt(std::string_view input, uint32_t offset) {
    return offset < input.size() ? excerpt(input, {offset, offset + 1}) : Lexing::tr("the end of the input");
}

QString describeTie(const ContestJudge& judge, uint32_t winner, uint32_t loser) {
    const LexerRule& ours = judge.lexer().rules[winner];
    const LexerRule& theirs = judge.lexer().rules[loser];
    // A reader may put literals first, wherever they are written.
    const bool isLiteral =
        ours.outcome == LexerRule::Outcome::Token &&
        (judge.parser().tables().view().symbol_flags[indexOf(ours.token)] & PW_IS_LITERAL) != 0;
    const QString reason =
        ours.span.begin < theirs.span.begin ? Lexing::tr("matches just as much, but %1 is written first")
        : isLiteral ? Lexing::tr("matches just as much, but the literal %1 beats a pattern")
                    : Lexing::tr("matches just as much, but %1 has priority");
    return reason.arg(nameOfRule(judge, winner));
}

} // namespace

QString nameOfRule(const ContestJudge& judge, uint32_t rule) {
    const LexerRule& own = judge.lexer().rules[rule];
    const auto nameOfToken = [&](TokenId token) { return shownName(judge.parser(), indexOf(token)); };
    QStringList names;
    for (const Emission& emission : own.emissions) {
        names << nameOfToken(emission.token);
    }
    switch (own.outcome) {
    case LexerRule::Outcome::Token:
        return names.isEmpty() ? nameOfToken(own.token) : names.join(u' ');
    case LexerRule::Outcome::Error:
        return Lexing::tr("(error)");
    case LexerRule::Outcome::Unknown:
        return Lexing::tr("(host code)");
    default:
        return Lexing::tr("(skip)");
    }
}

QString describeFate(const ContestJudge& judge, const Contest& contest, const Candidate& candidate,
                     std::string_view input) {
    const uint32_t winner = contest.candidates.front().rule;
    const auto match = [&] { return excerpt(input, {contest.site.begin, candidate.matchEnd.value_or(0)}); };
    switch (candidate.fate) {
    case Fate::Wins:
        return Lexing::tr("wins with %1").arg(match());
    case Fate::LosesTie:
        return describeTie(judge, winner, candidate.rule);
    case Fate::LosesToPreference:
        return Lexing::tr("matches just as much, but the grammar prefers %1").arg(nameOfRule(judge, winner));
    case Fate::ComesLater:
        return Lexing::tr("matches %1, but %2 comes first, and the first rule that matches wins")
            .arg(match(), nameOfRule(judge, winner));
    case Fate::NotExpected:
        return Lexing::tr("matches %1, but the parser cannot take it here").arg(match());
    case Fate::InOtherMode:
        return Lexing::tr("matches %1, but is not in the mode %2")
            .arg(match(), toQString(judge.lexer().modes[contest.site.mode].name));
    case Fate::NotAtLineStart:
        return Lexing::tr("matches %1, but only counts at the start of a line").arg(match());
    case Fate::DiffersInCase:
        return Lexing::tr("differs in upper and lower case");
    case Fate::CutOff:
        return Lexing::tr("matches %1, but the scan stops before that").arg(match());
    case Fate::Shorter:
        return Lexing::tr("matches only %1, and the longest match wins").arg(match());
    case Fate::Dies:
        break;
    }
    return Lexing::tr("cannot go on at %1").arg(characterAt(input, candidate.aliveUntil));
}

QString describeContest(const ContestJudge& judge, const Contest& contest, std::string_view input) {
    if (contest.isCutShort) {
        return Lexing::tr("This match is too long to follow past its first %L1 characters.")
            .arg(mostRescannedCharacters);
    }
    const Candidate* winner = contest.winner();
    QString text = contest.site.begin == input.size()
                       ? Lexing::tr("The input ends here.")
                       : Lexing::tr("No rule matches at %1.").arg(characterAt(input, contest.site.begin));
    if (winner != nullptr) {
        const LexerRule::Outcome outcome = judge.lexer().rules[winner->rule].outcome;
        const QString match = excerpt(input, {contest.site.begin, winner->matchEnd.value_or(0)});
        text = outcome == LexerRule::Outcome::Skip || outcome == LexerRule::Outcome::SkipByRule
                   ? Lexing::tr("%1 is skipped.").arg(match)
                   : Lexing::tr("%1 is read as %2.").arg(match, nameOfRule(judge, winner->rule));
    }
    const size_t rival = winner != nullptr ? 1 : 0;
    if (rival < contest.candidates.size()) {
        const Candidate& loser = contest.candidates[rival];
        return Lexing::tr("%1 %2 %3.")
            .arg(text, nameOfRule(judge, loser.rule), describeFate(judge, contest, loser, input));
    }
    return winner != nullptr ? Lexing::tr("%1 No other rule can begin here.").arg(text) : text;
}

QString describeCharacter(const CharacterStep& step, std::string_view input) {
    const QString character = characterAt(input, step.span.begin);
    if (step.to == 0) {
        return Lexing::tr("read %1: the lexer stops, because state %2 has no move on it")
            .arg(character, QString::number(step.from));
    }
    return (step.rule
                ? Lexing::tr("read %1: the lexer goes from state %2 to state %3, where a match is complete")
                : Lexing::tr("read %1: the lexer goes from state %2 to state %3"))
        .arg(character, QString::number(step.from), QString::number(step.to));
}

} // namespace pw
