#pragma once

#include <QString>

namespace pw {

struct Compilation;
struct Validation;

/// `IELR(1), 23 states, no conflicts`, translated. The compilation must have something to run.
QString summaryOf(const Compilation& compilation);

QString summaryOf(const Validation& validation);

} // namespace pw
