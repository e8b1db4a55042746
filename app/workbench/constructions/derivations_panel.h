#pragma once

#include "pipeline/compilation.h"
#include "views/view_panel.h"

class QComboBox;
class QLabel;
class QSpinBox;
class QStackedWidget;
class QTreeWidget;

namespace pw {

class PlaybackBar;
class Stage;

/// The input's derivations, example sentences, and the comparison with another grammar.
class DerivationsPanel : public ViewPanel {
    Q_OBJECT

public:
    /// In the order of the chooser.
    enum class Mode : uint8_t { Leftmost, Rightmost, Examples, Comparison };

    DerivationsPanel(Session& session, PlaybackBar& bar);

    void choose(Mode mode);
    /// Shows what goes wrong in reading it.
    void compareWithFile(const QString& path);
    const Stage& stage() const { return *m_stage; }

    struct Listing;

protected:
    void refresh() override;
    void forget() override;

private:
    QWidget* makeComparisonRow();
    QWidget* makeListPage();
    void compareWith(Request other, const QString& name);
    void showDerivation(Mode mode);
    void showListing(const Listing& listing);

    QComboBox* m_mode;
    QSpinBox* m_length;
    QLabel* m_summary;
    QTreeWidget* m_sentences;
    QWidget* m_comparisonRow;
    QStackedWidget* m_pages;
    Stage* m_stage;
    std::optional<Request> m_other;
    QString m_otherName;
};

} // namespace pw
