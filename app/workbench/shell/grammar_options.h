#pragma once

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace pw {

class Session;

/// The choosers of a session's algorithm, lookahead and start rule. Each one's first entry is the grammar's
/// own.
class GrammarOptions : public QWidget {
    Q_OBJECT

public:
    explicit GrammarOptions(Session& session);

private:
    QComboBox* addChooser(const char* name, const QString& label, int extraColumns);
    void addLookaheadControls();
    void showChoices();

    Session& m_session;
    QComboBox* m_algorithm = nullptr;
    QSpinBox* m_lookahead = nullptr;
    QCheckBox* m_backtracks = nullptr;
    QComboBox* m_startRule = nullptr;
    QStringList m_ruleNames;
};

} // namespace pw
