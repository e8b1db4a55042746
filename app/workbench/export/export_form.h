#pragma once

#include "export/export_choices.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace pw {

struct Compilation;

/// The Export dialog's controls.
class ExportForm : public QWidget {
    Q_OBJECT

public:
    ExportForm();

    ExportChoices choices() const;
    void setChoices(const ExportChoices& choices);
    /// Shows only the controls that there is something to choose with.
    void offer(const Compilation& compilation, bool hasRules);

signals:
    /// Any choice but the folder.
    void optionsChanged();
    void folderChanged();

private:
    void browse();
    void followYacc(bool asYacc);

    QComboBox* m_target;
    QLabel* m_actionsLabel;
    QComboBox* m_actions;
    QLineEdit* m_folder;
    QCheckBox* m_withMain;
    QCheckBox* m_withTrace;
    QCheckBox* m_withRules;
    QCheckBox* m_asYacc;
    /// It outlasts a half-typed grammar, in which the set may be missing.
    QString m_chosenActions;
};

} // namespace pw
