#include "timeline/breakpoints_panel.h"

#include "run/step_places.h"
#include "session/playback.h"
#include "session/session.h"
#include "text/qt_strings.h"
#include "text/utf8.h"

#include <QComboBox>
#include <QCompleter>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeView>

namespace pw {
namespace {

using Kind = Breakpoint::Kind;

QString placeOf(std::string_view text, uint32_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return u"%1:%2"_qs.arg(std::ranges::count(before, '\n') + 1).arg(countCodePoints(line) + 1);
}

} // namespace

BreakpointsPanel::BreakpointsPanel(Session& session, Playback& playback)
    : RunPanel(tr("Breakpoints"), session, "breakpoints", {tr("Kind"), tr("At")}), m_playback(playback),
      m_kind(new QComboBox), m_subject(new QLineEdit), m_add(new QToolButton) {
    m_kind->setObjectName("breakpointKind");
    m_kind->setAccessibleName(tr("Kind of breakpoint"));
    m_kind->addItems({tr("Rule"), tr("Token"), tr("State")});
    m_subject->setObjectName("breakpointSubject");
    m_subject->setAccessibleName(tr("Where to stop"));
    auto* completer = new QCompleter(&m_names, m_subject);
    completer->setFilterMode(Qt::MatchContains);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_subject->setCompleter(completer);
    m_add->setText(tr("Add"));
    auto* remove = new QAction(tr("Remove"), list());
    remove->setObjectName("removeBreakpoint");
    remove->setShortcut(QKeySequence::Delete);
    remove->setShortcutContext(Qt::WidgetShortcut);
    list()->addAction(remove);
    auto* removeButton = new QToolButton;
    removeButton->setDefaultAction(remove);
    removeButton->setAutoRaise(true);
    addTool(removeButton);

    auto* form = new QWidget;
    auto* row = new QHBoxLayout(form);
    row->setContentsMargins(4, 2, 4, 2);
    row->addWidget(m_kind);
    row->addWidget(m_subject, 1);
    row->addWidget(m_add);
    addBody(form, 0);
    addBody(list());

    connect(m_kind, &QComboBox::currentIndexChanged, this, &BreakpointsPanel::offerSubjects);
    connect(m_subject, &QLineEdit::textChanged, this, [this] { m_add->setEnabled(typed().has_value()); });
    connect(m_subject, &QLineEdit::returnPressed, this, &BreakpointsPanel::addTyped);
    connect(m_add, &QToolButton::clicked, this, &BreakpointsPanel::addTyped);
    connect(remove, &QAction::triggered, this, &BreakpointsPanel::removeCurrent);
    connect(&playback, &Playback::breakpointsChanged, this, &BreakpointsPanel::invalidate);
    connect(&session, &Session::parserChanged, this, &BreakpointsPanel::invalidate);
    connect(addCommand(Menu::Run, "addBreakpoint", tr("&Add Breakpoint…"), Qt::CTRL | Qt::Key_F9),
            &QAction::triggered, this, [this] {
                present();
                m_subject->setFocus();
            });
}

void BreakpointsPanel::refresh() {
    offerSubjects();
    clearRows();
    const bool isDerived = m_playback.results() && m_playback.results()->tokens;
    for (const Breakpoint& breakpoint : m_playback.breakpoints()) {
        const auto row = static_cast<uint32_t>(model().rowCount());
        if (breakpoint.kind == Kind::Position) {
            const std::string_view text =
                isDerived ? *m_playback.results()->input : session().input().bytes();
            addRow({tr("Input"), placeOf(text, breakpoint.number)}, row);
        } else if (breakpoint.kind == Kind::Rewrite) {
            addRow({u"FOLD"_qs, toQString(breakpoint.name)}, row);
        } else {
            addRow({m_kind->itemText(static_cast<int>(breakpoint.kind)),
                    breakpoint.kind == Kind::State ? QString::number(breakpoint.number)
                                                   : toQString(breakpoint.name)},
                   row);
        }
    }
}

void BreakpointsPanel::offerSubjects() {
    const auto kind = static_cast<Kind>(m_kind->currentIndex());
    const Compilation* compilation = session().parser() ? &session().parser()->compilation() : nullptr;
    QStringList names;
    if (compilation != nullptr && kind != Kind::State) {
        const LoweredGrammar& grammar = compilation->analysis()->grammar;
        for (const SymbolId symbol : grammar.symbols.ids()) {
            if (grammar.isToken(symbol) == (kind == Kind::Token) && !grammar.symbols[symbol].isHidden) {
                names << toQString(grammar.symbols[symbol].name);
            }
        }
    }
    m_names.setStringList(names);
    m_subject->setPlaceholderText(kind == Kind::State ? tr("Number") : tr("Name"));
    m_add->setEnabled(typed().has_value());
}

std::optional<Breakpoint> BreakpointsPanel::typed() const {
    const auto kind = static_cast<Kind>(m_kind->currentIndex());
    const QString text = m_subject->text().trimmed();
    if (kind == Kind::State) {
        bool isNumber = false;
        const uint32_t state = text.toUInt(&isNumber);
        const bool exists =
            isNumber && session().parser() && hasState(session().parser()->compilation(), state);
        return exists ? std::optional(Breakpoint{kind, {}, state}) : std::nullopt;
    }
    // A literal may be typed without its quotes.
    for (const QString& name : {text, u"'%1'"_qs.arg(text), u"\"%1\""_qs.arg(text)}) {
        if (m_names.stringList().contains(name)) {
            return Breakpoint{kind, name.toStdString()};
        }
    }
    return std::nullopt;
}

void BreakpointsPanel::addTyped() {
    if (const std::optional<Breakpoint> breakpoint = typed()) {
        if (std::ranges::count(m_playback.breakpoints(), *breakpoint) == 0) {
            m_playback.toggleBreakpoint(*breakpoint);
        }
        m_subject->clear();
    }
}

void BreakpointsPanel::removeCurrent() {
    if (list()->currentIndex().isValid()) {
        m_playback.toggleBreakpoint(m_playback.breakpoints()[keyOf(list()->currentIndex())]);
    }
}

} // namespace pw
