#pragma once

#include <QWidget>

class QComboBox;

namespace pw {

class Session;

/// The choosers of a session's algorithm and start rule. Each one's first entry is the grammar's own.
class GrammarOptions : public QWidget {
    Q_OBJECT

public:
    explicit GrammarOptions(Session& session);

private:
    QComboBox* addChooser(const char* name, const QString& label, int columns);
    void showChoices();

    Session& m_session;
    QComboBox* m_algorithm = nullptr;
    QComboBox* m_startRule = nullptr;
    QStringList m_ruleNames;
};

} // namespace pw
