#include "conflicts/fix_list.h"

#include "diagnostics/wording.h"
#include "explain/explanation_wording.h"
#include "look/text_look.h"
#include "session/session.h"
#include "text/qt_strings.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace pw {

namespace {

/// Sets the session's algorithm and lookahead, as a step in the grammar's history.
class MethodChange : public QUndoCommand {
public:
    MethodChange(Session& session, std::optional<Method> method)
        : m_session(session), m_algorithm(method ? std::optional(method->algorithm) : std::nullopt),
          m_lookahead(method ? std::optional(method->lookahead) : std::nullopt) {}

    void undo() override { redo(); }
    void redo() override {
        m_session.setAlgorithm(std::exchange(m_algorithm, m_session.algorithm()));
        m_session.setLookahead(std::exchange(m_lookahead, m_session.lookahead()));
    }

private:
    Session& m_session;
    std::optional<Algorithm> m_algorithm;
    std::optional<uint32_t> m_lookahead;
};

} // namespace

FixList::FixList(Session& session) : m_session(session) {
    setAccessibleName(tr("Fixes"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
}

void FixList::setFixes(const SharedExplanation& explained, const std::vector<ConflictFix>& fixes) {
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    for (const ConflictFix& fix : fixes) {
        column->addWidget(makeRow(explained, fix));
    }
    if (fixes.empty()) {
        column->addWidget(makePlainLabel(
            "noFixes",
            tr("No declaration that was tried removes these conflicts. The rules have to change.")));
    }
    column->addStretch();
    setWidget(body);
}

QWidget* FixList::makeRow(const SharedExplanation& explained, const ConflictFix& fix) {
    QStringList lines;
    for (const ChangedLine& changed : changedLines(*explained->compilation, fix.edits)) {
        lines << u"%1  "_qs.arg(changed.number, 3) + toQString(changed.text).simplified();
    }
    QStringList effects;
    for (const Remark& effect : effectRemarks(fix)) {
        effects << messageOf(effect);
    }
    effects << tr("Conflicts left in the grammar: %1").arg(fix.conflictsLeft);

    QLabel* title = makePlainLabel("fixTitle", messageOf(fix.title));
    QFont bold = font();
    bold.setBold(true);
    title->setFont(bold);
    QLabel* edit =
        makePlainLabel("fixEdit", lines.isEmpty() ? tr("For this window only: the file cannot declare it.")
                                                  : lines.join(u'\n'));
    edit->setFont(lines.isEmpty() ? font() : codeFont());
    auto* button = new QPushButton(tr("Apply"));
    button->setObjectName("applyFix");
    button->setAccessibleDescription(title->text());
    connect(button, &QPushButton::clicked, this, [this, explained, &fix] { apply(*explained, fix); });

    auto* row = new QFrame;
    row->setFrameShape(QFrame::StyledPanel);
    auto* grid = new QGridLayout(row);
    grid->addWidget(title, 0, 0);
    grid->addWidget(button, 0, 1);
    grid->addWidget(edit, 1, 0, 1, 2);
    grid->addWidget(makePlainLabel("fixEffects", effects.join(u'\n')), 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    return row;
}

void FixList::apply(const ExplainedGrammar& explained, const ConflictFix& fix) {
    if (!m_session.isCompilationCurrent() || m_session.compilation() != explained.compilation) {
        return;
    }
    Document& grammar = m_session.grammar();
    grammar.history().beginMacro(messageOf(fix.title));
    if (fix.method) {
        grammar.history().push(new MethodChange(m_session, fix.edits.empty() ? fix.method : std::nullopt));
    }
    for (size_t index = fix.edits.size(); index-- > 0;) {
        grammar.replace(fix.edits[index].span, fix.edits[index].text);
    }
    grammar.history().endMacro();
    if (fix.edits.empty()) {
        return;
    }
    const Replacement& first = fix.edits.front();
    emit m_session.revealRequested(
        &grammar, {first.span.begin, first.span.begin + static_cast<uint32_t>(first.text.size())});
}

} // namespace pw
