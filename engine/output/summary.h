#pragma once

#include <QString>

namespace pw {

struct Compilation;

/// `IELR(1), 23 states, no conflicts`, translated. The compilation must have something to run.
QString summaryOf(const Compilation& compilation);

} // namespace pw
