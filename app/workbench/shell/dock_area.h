#pragma once

#include <QMainWindow>

namespace pw {

/// Holds a workspace's docks. Tabs that do not fit scroll, so that their titles stay whole.
class DockArea : public QMainWindow {
public:
    DockArea();

protected:
    void childEvent(QChildEvent* event) override;
};

} // namespace pw
