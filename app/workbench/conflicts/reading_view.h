#pragma once

#include "conflicts/explained_grammar.h"
#include "session/job_runner.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace pw {

class DiagramView;

/// One action of a conflict: an input on which it is right, and the tree that it gives.
class ReadingView : public QWidget {
    Q_OBJECT

public:
    explicit ReadingView(const QString& name);

    void setReading(const LoweredGrammar& grammar, const ExplainedConflict& conflict,
                    const SpelledReading& reading, bool forks);
    bool isBusy() const { return m_layout.isBusy(); }

signals:
    void openRequested();
    void keepRequested(const QString& name, const std::string& input);

private:
    QLabel* m_action;
    QLabel* m_input;
    QPushButton* m_open;
    QPushButton* m_keep;
    DiagramView* m_tree;
    JobRunner m_layout;
};

} // namespace pw
