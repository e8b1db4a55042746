#pragma once

#include "editor/search.h"
#include "session/job_runner.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace pw {

class TextPane;

/// Finds and replaces in a pane's document. It searches in the background.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(TextPane& pane);

    /// Starts from the selected text, if there is any.
    void open(bool replaces);
    /// Both go round at the end.
    void findNext();
    void findPrevious();
    bool isBusy() const { return m_searching.isBusy(); }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void dismiss();
    void search();
    /// Now, or once the search under way has ended.
    void whenFound(std::function<void()> command);
    /// The first match that begins at the offset or after it.
    size_t matchFrom(uint32_t offset) const;
    /// The match that is selected, if one is.
    std::optional<size_t> selectedMatch() const;
    void select(size_t match);
    void showMatches();
    void replaceOne();
    void replaceAll();

    TextPane& m_pane;
    QLineEdit* m_pattern;
    QLineEdit* m_replacement;
    QLabel* m_count;
    QToolButton* m_case;
    QToolButton* m_word;
    QToolButton* m_regex;
    QWidget* m_replaceRow;
    std::shared_ptr<const SearchResults> m_results = std::make_shared<const SearchResults>();
    std::vector<std::function<void()>> m_waiting;
    JobRunner m_searching;
};

} // namespace pw
