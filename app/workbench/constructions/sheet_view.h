#pragma once

#include "constructions/sheet_layout.h"

#include <QTableView>

namespace pw {

class Player;
class SheetModel;

/// A construction's sheet at the player's step.
class SheetView : public QTableView {
public:
    explicit SheetView(const Player& player);

    /// For a new construction, which the player already has.
    void setSheet(SheetLayout layout);
    void showStep();
    /// With every column in sight.
    int wholeWidth() const;

protected:
    void changeEvent(QEvent* event) override;

private:
    void resizeCells();

    const Player& m_player;
    SheetModel* m_model;
    SheetLayout m_layout;
};

} // namespace pw
