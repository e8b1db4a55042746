#include "shell/grammar_options.h"

#include "session/session.h"
#include "text/qt_strings.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>

namespace pw {

GrammarOptions::GrammarOptions(Session& session) : m_session(session) {
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    (new QHBoxLayout(this))->setContentsMargins(8, 0, 8, 0);
    m_algorithm = addChooser("algorithm", tr("&Algorithm"), 11);
    m_startRule = addChooser("startRule", tr("&Start rule"), 18);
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

QComboBox* GrammarOptions::addChooser(const char* name, const QString& label, int columns) {
    auto* chooser = new QComboBox;
    chooser->setObjectName(name);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser->setMinimumContentsLength(columns);
    chooser->addItem(tr("Default"));
    auto* caption = new QLabel(label);
    caption->setBuddy(chooser);
    layout()->addWidget(caption);
    layout()->addWidget(chooser);
    return chooser;
}

void GrammarOptions::showChoices() {
    const Compilation* compilation = m_session.compilation().get();
    const std::optional<Algorithm> algorithm = m_session.algorithm();
    const QString startRule = toQString(m_session.startRule());
    QStringList names;
    if (compilation != nullptr) {
        const Grammar& grammar = compilation->grammar;
        m_algorithm->setItemText(0, tr("%1, default").arg(toQString(titleOf(grammar.method))));
        // A chosen start rule replaces the grammar's own in the compilation.
        if (startRule.isEmpty() && grammar.start) {
            m_startRule->setItemText(0, tr("%1, default").arg(toQString(grammar.rules[*grammar.start].name)));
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
    m_algorithm->setCurrentIndex(algorithm ? static_cast<int>(*algorithm) + 1 : 0);
    m_startRule->setCurrentIndex(static_cast<int>(names.indexOf(startRule)) + 1);
}

} // namespace pw
