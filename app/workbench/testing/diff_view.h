#pragma once

#include "testing/tree_diff.h"

#include <QPlainTextEdit>

namespace pw {

/// Sentences, each above the lines of a diff.
class DiffView : public QPlainTextEdit {
    Q_OBJECT

public:
    struct Section {
        QString heading;
        std::vector<DiffLine> lines;
    };

    DiffView();

    void setSections(std::vector<Section> sections);

protected:
    void changeEvent(QEvent* event) override;

private:
    void fill();

    std::vector<Section> m_sections;
};

} // namespace pw
