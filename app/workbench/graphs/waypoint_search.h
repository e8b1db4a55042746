#pragma once

#include "diagram/linked_diagram.h"

#include <QString>

#include <functional>

class QWidget;

namespace pw {

/// Lets the user search the states or rules that `list` gives on another thread. A name is a state's number.
void searchWaypoints(QWidget* parent, const QString& prompt, std::function<std::vector<Waypoint>()> list,
                     std::function<void(uint32_t number)> go);

} // namespace pw
