#include "export/export_form.h"

#include "export/target.h"
#include "pipeline/compilation.h"
#include "text/qt_strings.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace pw {
namespace {

QLabel* labelFor(QWidget* buddy, const QString& text) {
    auto* label = new QLabel(text);
    label->setBuddy(buddy);
    return label;
}

QCheckBox* checkBox(const char* name, const QString& text, const QString& tip) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setToolTip(tip);
    return box;
}

} // namespace

ExportForm::ExportForm() : m_target(new QComboBox), m_actions(new QComboBox), m_folder(new QLineEdit) {
    m_target->setObjectName("exportTarget");
    m_actions->setObjectName("exportActions");
    m_actions->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_folder->setObjectName("exportFolder");
    m_actionsLabel = labelFor(m_actions, tr("&Actions:"));
    m_withMain = checkBox("exportMain", tr("&Main program"),
                          tr("It parses files, and prints their trees and errors."));
    m_withTrace =
        checkBox("exportTrace", tr("T&race"), tr("The parser writes its steps to standard error, as XML."));
    m_withRules =
        checkBox("exportRules", tr("F&OLD rules"), tr("Adds the passes and functions of the open rules."));
    m_asYacc = checkBox("exportYacc", tr("&In place of Bison"),
                        tr("Writes what Bison would, to compile with the project's own lexer and actions."));
    for (const Target& target : exportTargets()) {
        m_target->addItem(toQString(target.title), toQString(target.option));
    }
    auto* browseButton = new QPushButton(tr("&Browse…"));
    browseButton->setAutoDefault(false);

    auto* options = new QHBoxLayout;
    options->setSpacing(14);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_target, m_withMain, m_withTrace, m_withRules,
                                                           m_asYacc, m_actionsLabel, m_actions}) {
        options->addWidget(widget);
    }
    options->addStretch();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(labelFor(m_target, tr("&Target:")), 0, 0);
    grid->addLayout(options, 0, 1, 1, 2);
    grid->addWidget(labelFor(m_folder, tr("&Folder:")), 1, 0);
    grid->addWidget(m_folder, 1, 1);
    grid->addWidget(browseButton, 1, 2);
    m_actionsLabel->hide();
    m_actions->hide();
    m_withRules->hide();
    m_asYacc->hide();

    connect(browseButton, &QPushButton::clicked, this, &ExportForm::browse);
    connect(m_folder, &QLineEdit::textChanged, this, &ExportForm::folderChanged);
    connect(m_target, &QComboBox::currentIndexChanged, this, &ExportForm::optionsChanged);
    connect(m_actions, &QComboBox::currentIndexChanged, this, [this] {
        m_chosenActions = m_actions->currentData().toString();
        emit optionsChanged();
    });
    connect(m_asYacc, &QCheckBox::toggled, this, &ExportForm::followYacc);
    for (const QCheckBox* box : {m_withMain, m_withTrace, m_withRules, m_asYacc}) {
        connect(box, &QCheckBox::toggled, this, &ExportForm::optionsChanged);
    }
}

ExportChoices ExportForm::choices() const {
    return {m_target->currentData().toString(),
            m_folder->text(),
            m_chosenActions,
            m_withMain->isChecked(),
            m_withTrace->isChecked(),
            m_withRules->isChecked(),
            m_asYacc->isChecked()};
}

void ExportForm::setChoices(const ExportChoices& choices) {
    const QSignalBlocker quiet(this);
    m_target->setCurrentIndex(std::max(m_target->findData(choices.target), 0));
    m_folder->setText(choices.folder);
    m_chosenActions = choices.actions;
    m_withMain->setChecked(choices.withMain);
    m_withTrace->setChecked(choices.withTrace);
    m_withRules->setChecked(choices.withRules);
    m_asYacc->setChecked(choices.asYacc);
}

void ExportForm::offer(const Compilation& compilation, bool hasRules) {
    const QSignalBlocker quiet(m_actions);
    const std::vector<ActionSet> sets = actionSetsOf(compilation);
    m_actions->clear();
    const bool hasLeanActions =
        findExportOption(compilation.grammar, "tokentype") != nullptr && choices().target == u"lean";
    m_actions->addItem(hasLeanActions ? tr("The grammar's own") : tr("Those named after the language"),
                       QString());
    m_actions->addItem(tr("None"), toQString(noActions));
    for (const ActionSet& set : sets) {
        m_actions->addItem(toQString(set.name), toQString(set.name));
    }
    // A set that has gone stays chosen, so that the export is refused and does not quietly lose its actions.
    if (m_actions->findData(m_chosenActions) < 0 && !m_chosenActions.isEmpty()) {
        m_actions->addItem(m_chosenActions, m_chosenActions);
    }
    m_actions->setCurrentIndex(std::max(m_actions->findData(m_chosenActions), 0));
    m_actionsLabel->setVisible(m_actions->count() > 2 || hasLeanActions);
    m_actions->setVisible(m_actions->count() > 2 || hasLeanActions);
    m_withRules->setVisible(hasRules);
    m_asYacc->setVisible(compilation.request.format == Format::Yacc || m_asYacc->isChecked());
}

void ExportForm::followYacc(bool asYacc) {
    for (QCheckBox* box : {m_withMain, m_withTrace, m_withRules}) {
        box->setChecked(box->isChecked() && !asYacc);
        box->setEnabled(!asYacc);
    }
    if (asYacc) {
        m_target->setCurrentIndex(m_target->findData(QStringLiteral("c")));
    }
    m_target->setEnabled(!asYacc);
}

void ExportForm::browse() {
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Export Into"), m_folder->text());
    if (!folder.isEmpty()) {
        m_folder->setText(QDir::toNativeSeparators(folder));
    }
}

} // namespace pw
