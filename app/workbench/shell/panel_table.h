#pragma once

#include "shell/layouts.h"

#include <vector>

namespace pw {

class Panel;
class Workspace;

/// Where a panel stands in one layout.
struct Spot {
    Place place;
    /// A closed panel takes its place once the user opens it.
    bool isOpen;
};

struct PanelRow {
    /// Names the dock in stored layouts, and its command in the View menu as `show-ID`.
    const char* id;
    Panel* (*make)(Workspace&);
    /// By `Layout`.
    std::array<Spot, layoutCount> spots;
};

const std::vector<PanelRow>& panelTable();

} // namespace pw
