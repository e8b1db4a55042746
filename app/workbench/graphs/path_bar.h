#pragma once

#include "diagram/linked_diagram.h"

#include <QLabel>

namespace pw {

/// The way from the start to what a graph shows, on one line. Each stop is a link.
class PathBar : public QLabel {
    Q_OBJECT

public:
    explicit PathBar(const char* name);

    const std::vector<Waypoint>& path() const { return m_path; }
    /// Empty if the start does not lead there.
    void setPath(std::vector<Waypoint> path);

signals:
    void chosen(uint32_t number);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void compose();
    void follow(const QString& link);

    std::vector<Waypoint> m_path;
};

} // namespace pw
