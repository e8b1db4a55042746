#pragma once

#include "readers/flex/questions.h"

#include <QMap>
#include <QWidget>

class QComboBox;
class QGridLayout;

namespace pw {

struct Grammar;

/// The lines of one answer as rows of boxes, which offer what the lexer and the grammar have.
class AnswerLines : public QWidget {
    Q_OBJECT

public:
    /// The tokens that the question mentions are offered first.
    AnswerLines(const flex::Question& question, const Grammar& grammar);

    std::vector<flex::AnswerCase> cases() const;
    /// What keeps a row from being written as a line. Empty if nothing does.
    QString obstacle() const;
    /// Before a last line that takes everything, as none after that would apply.
    QWidget& addLine();

signals:
    void changed();

private:
    struct Row {
        QComboBox* conditions;
        QComboBox* pattern;
        QComboBox* verb;
        QComboBox* token;
        QComboBox* steps;
        QList<QWidget*> widgets;
    };

    void listTokens(const flex::Question& question, const Grammar& grammar);
    void suggestLines(const flex::Question& question);
    void insertRow(size_t index, const flex::AnswerCase& line);
    size_t indexOf(const QWidget* widget) const;
    void placeRows();
    flex::AnswerCase caseOf(const Row& row) const;

    QStringList m_conditions;
    QStringList m_patterns;
    QStringList m_tokens;
    QStringList m_steps;
    /// The name of the token that a text spells.
    QMap<QString, QString> m_spelled;
    std::vector<Row> m_rows;
    QGridLayout* m_grid;
};

} // namespace pw
