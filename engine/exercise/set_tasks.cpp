#include "exercise/subjects.h"
#include "exercise/tasks.h"
#include "explain/set_reasons.h"
#include "text/qt_strings.h"

#include <QCoreApplication>

#include <algorithm>

namespace pw {
namespace {

class SetTasks {
    Q_DECLARE_TR_FUNCTIONS(SetTasks)
};

void reportStrays(const WrittenSet& set, Marker& marker) {
    for (const std::string& word : set.strays) {
        marker.unreadable(word, SetTasks::tr("The grammar has no such symbol."));
    }
}

/// A production that shows the rule to be nullable without leaning on the rule itself.
ProductionId emptyingProduction(const LoweredGrammar& grammar, SymbolId rule) {
    IdVector<SymbolId, bool> isKnown(grammar.symbols.size());
    while (true) {
        for (const ProductionId production : grammar.productions.ids()) {
            if (std::ranges::all_of(grammar.rightSide(production),
                                    [&](const Item& item) -> bool { return isKnown[item.next]; })) {
                if (grammar.productions[production].left == rule) {
                    return production;
                }
                isKnown[grammar.productions[production].left] = true;
            }
        }
    }
}

QString aboutNullable(const SetSubject& subject, SymbolId symbol) {
    const QString name = subject.notation().name(symbol);
    if (subject.grammar().isToken(symbol)) {
        return SetTasks::tr("%1 is a token, which is never empty.").arg(name);
    }
    if (!subject.sets().nullable[symbol]) {
        return SetTasks::tr("Each production of %1 has a token in it, or a nonterminal that is not nullable.")
            .arg(name);
    }
    const ProductionId production = emptyingProduction(subject.grammar(), symbol);
    const QString text = subject.notation().productionText(production);
    return subject.grammar().productions[production].length == 0
               ? SetTasks::tr("The grammar has %1.").arg(text)
               : SetTasks::tr("Every symbol on the right of %1 is nullable.").arg(text);
}

std::vector<SymbolId> nullableRules(const SetSubject& subject) {
    std::vector<SymbolId> rules = nonterminalColumns(subject.grammar());
    std::erase_if(rules, [&](SymbolId rule) { return !subject.sets().nullable[rule]; });
    return rules;
}

Marking markNullable(const SetSubject& subject, std::string_view answer) {
    Marker marker;
    std::set<SymbolId> written;
    for (const std::string& line : answerLines(answer)) {
        const WrittenSet set = subject.notation().readSet(line);
        reportStrays(set, marker);
        written.insert(set.symbols.begin(), set.symbols.end());
    }
    for (const SymbolId rule : nullableRules(subject)) {
        if (written.erase(rule) > 0) {
            marker.right();
            continue;
        }
        marker.wrong([&] {
            const QString name = subject.notation().name(rule);
            return Mistake{SetTasks::tr("%1 is missing.").arg(name), aboutNullable(subject, rule),
                           SetTasks::tr("A nullable nonterminal is missing."),
                           SetTasks::tr("Look at the productions of %1.").arg(name)};
        });
    }
    for (const SymbolId symbol : written) {
        marker.wrong([&] {
            return Mistake{SetTasks::tr("%1 is not nullable.").arg(subject.notation().name(symbol)),
                           aboutNullable(subject, symbol)};
        });
    }
    return marker.finish();
}

/// FIRST or FOLLOW of some rules. `noSymbol` stands for ε.
class SetQuestion {
public:
    SetQuestion(SharedSets subject, const Question& question)
        : m_subject(std::move(subject)), m_isFirst(question.kind == Question::Kind::First),
          m_rules(m_subject->rulesNamed(question.argument, question.span)) {}

    std::string lines(bool withMembers) const {
        QStringList all;
        for (const SymbolId rule : m_rules) {
            QStringList words{m_subject->notation().name(rule) + u':'};
            for (const SymbolId member : withMembers ? membersOf(rule) : std::vector<SymbolId>()) {
                words << nameOfMember(member);
            }
            all << words.join(u' ') + (withMembers ? u""_qs : u" "_qs);
        }
        return all.join(u'\n').toStdString();
    }

    Marking mark(std::string_view answer) const {
        Marker marker;
        std::map<SymbolId, std::set<SymbolId>> written;
        for (const std::string& line : answerLines(answer)) {
            readLine(line, written, marker);
        }
        for (const SymbolId rule : m_rules) {
            for (const SymbolId member : membersOf(rule)) {
                if (written[rule].erase(member) > 0) {
                    marker.right();
                } else {
                    marker.wrong([&] { return missing(rule, member); });
                }
            }
            for (const SymbolId member : written[rule]) {
                marker.wrong([&] {
                    return Mistake{SetTasks::tr("%1 is not in %2.").arg(nameOfMember(member), setName(rule)),
                                   whyNot(rule, member)};
                });
            }
        }
        return marker.finish();
    }

private:
    QString nameOfMember(SymbolId member) const {
        return member == noSymbol ? u"ε"_qs : m_subject->notation().name(member);
    }

    QString setName(SymbolId rule) const {
        return (m_isFirst ? u"FIRST(%1)"_qs : u"FOLLOW(%1)"_qs).arg(m_subject->notation().name(rule));
    }

    std::vector<SymbolId> membersOf(SymbolId rule) const {
        const SymbolSets& sets = m_subject->sets();
        std::vector<SymbolId> members =
            tokensIn(m_subject->grammar(), (m_isFirst ? sets.first : sets.follow)[indexOf(rule)]);
        if (m_isFirst && sets.nullable[rule]) {
            members.push_back(noSymbol);
        }
        return members;
    }

    /// `FIRST(A) =` if it is spelled out, or else `A:`. The text moves only past a whole one.
    std::optional<SymbolId> takeHead(std::string_view& text, bool isSpelledOut) const {
        std::string_view rest = text;
        if (isSpelledOut && !(takeAnyOf(rest, {m_isFirst ? "first" : "follow"}) && takeAnyOf(rest, {"("}))) {
            return {};
        }
        const std::optional<SymbolId> rule = m_subject->notation().takeSymbol(rest);
        if (!rule || m_subject->grammar().isToken(*rule) || (isSpelledOut && !takeAnyOf(rest, {")"})) ||
            !takeAnyOf(rest, {":", "="})) {
            return {};
        }
        text = rest;
        return rule;
    }

    void readLine(std::string_view line, std::map<SymbolId, std::set<SymbolId>>& written,
                  Marker& marker) const {
        std::string_view rest = line;
        std::set<SymbolId> rules;
        while (const std::optional<SymbolId> rule = takeHead(rest, true)) {
            rules.insert(*rule);
        }
        if (!rules.empty()) {
            if (rest.ends_with('}') && takeAnyOf(rest, {"{"})) {
                rest.remove_suffix(1);
            }
        } else if (const std::optional<SymbolId> rule = takeHead(rest, false)) {
            rules.insert(*rule);
        } else {
            marker.unreadable(line, SetTasks::tr("A line begins with a nonterminal and a colon."));
            return;
        }
        const WrittenSet set = m_subject->notation().readSet(rest);
        reportStrays(set, marker);
        std::set<SymbolId> members(set.symbols.begin(), set.symbols.end());
        if (set.hasEmpty) {
            members.insert(noSymbol);
        }
        for (const SymbolId rule : rules) {
            written[rule].insert(members.begin(), members.end());
        }
    }

    Mistake missing(SymbolId rule, SymbolId member) const {
        Mistake mistake{.what = SetTasks::tr("%1 lacks %2.").arg(setName(rule), nameOfMember(member)),
                        .where = SetTasks::tr("%1 lacks a member.").arg(setName(rule))};
        if (member == noSymbol) {
            mistake.why = aboutNullable(*m_subject, rule);
            mistake.clue = SetTasks::tr("Ask whether %1 can be empty.").arg(nameOfMember(rule));
            return mistake;
        }
        const Reasons reasons =
            (m_isFirst ? whyInFirst : whyInFollow)(m_subject->grammar(), m_subject->sets(), rule, member);
        mistake.why = sentenceOf(reasons);
        if (!reasons.empty()) {
            // Each of these reasons ends with its production.
            mistake.clue = SetTasks::tr("Look at %1.").arg(toQString(reasons.front().arguments.back()));
        }
        return mistake;
    }

    QString whyNot(SymbolId rule, SymbolId member) const {
        if (member == noSymbol) {
            return m_isFirst ? aboutNullable(*m_subject, rule)
                             : SetTasks::tr("FOLLOW never holds ε. The end of the input is written $.");
        }
        const QString name = nameOfMember(member);
        if (!m_subject->grammar().isToken(member)) {
            return SetTasks::tr("%1 is a nonterminal, and the set holds tokens.").arg(name);
        }
        const SymbolSets& sets = m_subject->sets();
        if ((m_isFirst ? sets.follow : sets.first)[indexOf(rule)].test(indexOf(member))) {
            return (m_isFirst ? SetTasks::tr("%1 can come after %2, but never at its beginning.")
                              : SetTasks::tr("%1 can begin %2, but never comes right after it."))
                .arg(name, nameOfMember(rule));
        }
        return (m_isFirst ? SetTasks::tr("No right side of %2 can begin with %1, even past nullable symbols.")
                          : SetTasks::tr("%1 can come after %2 in no right side, and follows no rule that %2 "
                                         "can end."))
            .arg(name, nameOfMember(rule));
    }

    SharedSets m_subject;
    bool m_isFirst;
    std::vector<SymbolId> m_rules;
};

using Predictions = std::map<std::pair<SymbolId, SymbolId>, std::set<ProductionId>>;

void readPrediction(const SetSubject& subject, std::string_view line, Predictions& cells, Marker& marker) {
    std::string_view rest = line;
    const std::optional<SymbolId> rule = subject.notation().takeSymbol(rest);
    const std::optional<SymbolId> token = subject.notation().takeSymbol(rest);
    if (!rule || !token || subject.grammar().isToken(*rule) || !subject.grammar().isToken(*token) ||
        !takeAnyOf(rest, {"=", ":"})) {
        marker.unreadable(line, SetTasks::tr("A cell is a nonterminal, a token, = and productions."));
        return;
    }
    while (!rest.empty()) {
        const std::optional<ProductionId> production = subject.notation().takeProduction(rest, rule);
        if (!production || !(takeAnyOf(rest, {"|", "/", ",", ";"}) || rest.empty())) {
            marker.unreadable(line, SetTasks::tr("The grammar has no such production."));
            return;
        }
        cells[{*rule, *token}].insert(*production);
    }
}

void markPredictions(const SetSubject& subject, SymbolId rule, SymbolId token, std::set<ProductionId> written,
                     Marker& marker) {
    const AnswerNotation& notation = subject.notation();
    const QString cell = u"M[%1, %2]"_qs.arg(notation.name(rule), notation.name(token));
    for (const ProductionId production : subject.predicted(rule, token)) {
        if (written.erase(production) > 0) {
            marker.right();
            continue;
        }
        marker.wrong([&] {
            const QString text = notation.productionText(production);
            return Mistake{SetTasks::tr("%1 lacks %2.").arg(cell, text),
                           subject.aboutPrediction(production, token),
                           SetTasks::tr("The row of %1 lacks an entry.").arg(notation.name(rule)),
                           SetTasks::tr("Ask on which tokens the parser should choose %1.").arg(text)};
        });
    }
    for (const ProductionId production : written) {
        marker.wrong([&] {
            return Mistake{
                SetTasks::tr("%1 does not belong in %2.").arg(notation.productionText(production), cell),
                subject.grammar().productions[production].left == rule
                    ? subject.aboutPrediction(production, token)
                    : SetTasks::tr("A row holds only the productions of its own nonterminal.")};
        });
    }
}

} // namespace

Task nullableTask(const SharedSets& subject) {
    const std::vector<SymbolId> rules = nullableRules(*subject);
    return {.title = SetTasks::tr("Nullable"),
            .prompt = SetTasks::tr("Which nonterminals can derive the empty string?"),
            .form = SetTasks::tr("Write their names, or ∅ if there is none."),
            .hint =
                SetTasks::tr("Begin with the rules that have an empty right side. Then add each rule that "
                             "has a right side of nullable symbols only, until nothing changes."),
            .solution = rules.empty() ? "∅" : subject->notation().names(rules).toStdString(),
            .mark = [subject](std::string_view answer, const Answers&, const Cancellation&) {
                return markNullable(*subject, answer);
            }};
}

Task setTask(const SharedSets& subject, const Question& question) {
    const SetQuestion sets(subject, question);
    Task task{.draft = sets.lines(false),
              .solution = sets.lines(true),
              .mark = [sets](std::string_view answer, const Answers&, const Cancellation&) {
                  return sets.mark(answer);
              }};
    if (question.kind == Question::Kind::First) {
        task.title = u"FIRST"_qs;
        task.prompt = SetTasks::tr("Give FIRST of each nonterminal: the tokens that it can begin with.");
        task.form = SetTasks::tr("Write the tokens after each colon, and ε if the nonterminal can be empty.");
        task.hint = SetTasks::tr("For each production, take FIRST of its first symbol. While that symbol is "
                                 "nullable, go on to the next. Repeat until no set grows.");
    } else {
        task.title = u"FOLLOW"_qs;
        task.prompt =
            SetTasks::tr("Give FOLLOW of each nonterminal: the tokens that can come right after it.");
        task.form = SetTasks::tr("Write the tokens after each colon, with $ for the end of the input.");
        task.hint = SetTasks::tr("$ follows the start symbol. In A → α B β, FIRST(β) follows B; and if β can "
                                 "be empty, so does FOLLOW(A). Repeat until no set grows.");
    }
    task.title += question.argument.empty() ? QString() : u'(' + toQString(question.argument) + u')';
    return task;
}

Task llTableTask(const SharedSets& subject, const Question& question) {
    const AnswerNotation& notation = subject->notation();
    const std::vector<SymbolId> rules = subject->rulesNamed(question.argument, question.span);
    const std::vector<SymbolId> tokens = tokenColumns(subject->grammar());
    Task task{
        .title = question.argument.empty()
                     ? SetTasks::tr("LL(1) table")
                     : SetTasks::tr("LL(1) row of %1").arg(toQString(question.argument)),
        .prompt = SetTasks::tr("Which production does the parser choose for each nonterminal and token?"),
        .form = SetTasks::tr("Write a production, its right side or its number. Put | between those of a "
                             "conflict, and leave an error empty."),
        .hint = SetTasks::tr("A → α goes under each token of FIRST(α). If α can be empty, it also goes "
                             "under each token of FOLLOW(A)."),
        .grid = AnswerGrid()};
    for (const SymbolId token : tokens) {
        task.grid->columns << notation.name(token);
    }
    for (const SymbolId rule : rules) {
        task.grid->rows << notation.name(rule);
        for (const SymbolId token : tokens) {
            QStringList entries;
            for (const ProductionId production : subject->predicted(rule, token)) {
                entries << notation.productionText(production);
            }
            task.solution += cellLine(notation.name(rule), notation.name(token), entries.join(u" | "));
        }
    }
    task.mark = [subject, rules, tokens](std::string_view answer, const Answers&, const Cancellation&) {
        Marker marker;
        Predictions cells;
        for (const std::string& line : answerLines(answer)) {
            readPrediction(*subject, line, cells, marker);
        }
        for (const SymbolId rule : rules) {
            for (const SymbolId token : tokens) {
                markPredictions(*subject, rule, token, cells[{rule, token}], marker);
            }
        }
        return marker.finish();
    };
    return task;
}

} // namespace pw
