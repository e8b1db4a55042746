#include "shell/grammar_options.h"

#include "base/limits.h"
#include "session/session.h"
#include "text/qt_strings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QSpinBox>
#include <QStylePainter>

namespace pw {
namespace {

/// Where the toolbar squeezes it, it shows an item's short form, if that has one as its data.
class Chooser : public QComboBox {
    void paintEvent(QPaintEvent* /*event*/) override {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const int room =
            style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width();
        if (fontMetrics().horizontalAdvance(option.currentText) > room) {
            const QString text = currentData().isValid() ? currentData().toString() : option.currentText;
            option.currentText = fontMetrics().elidedText(text, Qt::ElideRight, room);
        }
        QStylePainter painter(this);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

void nameDefault(QComboBox& chooser, const QString& name) {
    chooser.setItemText(0, GrammarOptions::tr("%1, default").arg(name));
    chooser.setItemData(0, name);
}

} // namespace

GrammarOptions::GrammarOptions(Session& session) : m_session(session) {
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    (new QHBoxLayout(this))->setContentsMargins(8, 0, 8, 0);
    m_algorithm = addChooser("algorithm", tr("&Algorithm"), 0);
    addLookaheadControls();
    m_startRule = addChooser("startRule", tr("&Start rule"), 7);
    for (const AlgorithmName& name : algorithmNames) {
        m_algorithm->addItem(toQString(name.title));
    }
    connect(m_algorithm, &QComboBox::activated, this, [this](int index) {
        m_session.setAlgorithm(index == 0 ? std::nullopt
                                          : std::optional(algorithmNames[index - 1].algorithm));
    });
    connect(m_startRule, &QComboBox::activated, this, [this](int index) {
        m_session.setStartRule(index == 0 ? std::string() : m_startRule->itemText(index).toStdString());
    });
    connect(&session, &Session::compilationChanged, this, &GrammarOptions::showChoices);
}

QComboBox* GrammarOptions::addChooser(const char* name, const QString& label, int extraColumns) {
    auto* chooser = new Chooser;
    chooser->setObjectName(name);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser->setMinimumContentsLength(extraColumns + static_cast<int>(tr("%1, default").size()));
    // A toolbar hides what cannot shrink to fit.
    chooser->setMinimumWidth(6 * fontMetrics().height());
    chooser->addItem(tr("Default"));
    auto* caption = new QLabel(label);
    caption->setBuddy(chooser);
    layout()->addWidget(caption);
    layout()->addWidget(chooser);
    return chooser;
}

void GrammarOptions::addLookaheadControls() {
    m_lookahead = new QSpinBox;
    m_lookahead->setObjectName("lookaheadTokens");
    m_lookahead->setAccessibleName(tr("Lookahead"));
    m_lookahead->setToolTip(tr("The most tokens that a decision may look at"));
    m_lookahead->setRange(0, limits::lookahead);
    m_lookahead->setPrefix(tr("k ≤ "));
    m_lookahead->setSpecialValueText(tr("Default k"));
    m_backtracks = new QCheckBox(tr("Backtrack"));
    m_backtracks->setObjectName("backtracks");
    m_backtracks->setToolTip(tr("Under LL, try alternatives in turn where lookahead does not decide"));
    layout()->addWidget(m_lookahead);
    layout()->addWidget(m_backtracks);
    connect(m_lookahead, &QSpinBox::valueChanged, this, [this](int tokens) {
        m_session.setLookahead(tokens == 0 ? std::nullopt : std::optional<uint32_t>(tokens));
    });
    connect(m_backtracks, &QCheckBox::clicked, &m_session, &Session::setBacktracks);
}

void GrammarOptions::showChoices() {
    const Compilation* compilation = m_session.compilation().get();
    const std::optional<Algorithm> algorithm = m_session.algorithm();
    const QString startRule = toQString(m_session.startRule());
    QStringList names;
    if (compilation != nullptr) {
        const Grammar& grammar = compilation->grammar;
        nameDefault(*m_algorithm, toQString(titleOf(grammar.method)));
        // A chosen start rule replaces the grammar's own in the compilation.
        if (startRule.isEmpty() && grammar.start) {
            nameDefault(*m_startRule, toQString(grammar.rules[*grammar.start].name));
        }
        for (const Rule& rule : grammar.rules) {
            if (!rule.alternatives.empty()) {
                names << toQString(rule.name);
            }
        }
    }
    if (!startRule.isEmpty() && !names.contains(startRule)) {
        names << startRule;
    }
    if (names != m_ruleNames) {
        m_ruleNames = names;
        m_startRule->model()->removeRows(1, m_startRule->count() - 1);
        m_startRule->addItems(names);
    }
    const QSignalBlocker blocker(m_lookahead);
    m_lookahead->setValue(static_cast<int>(m_session.lookahead().value_or(0)));
    const bool isLl = compilation != nullptr && compilation->method.algorithm == Algorithm::Ll;
    m_backtracks->setChecked(isLl && compilation->method.backtracks);
    // Where the grammar itself asks for it, there is nothing to switch off.
    m_backtracks->setEnabled(isLl && (m_session.backtracks() || !compilation->method.backtracks));
    m_algorithm->setCurrentIndex(algorithm ? static_cast<int>(*algorithm) + 1 : 0);
    m_startRule->setCurrentIndex(static_cast<int>(names.indexOf(startRule)) + 1);
}

} // namespace pw
