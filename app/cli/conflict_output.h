#pragma once

#include "command.h"
#include "explain/explanation.h"

#include <QJsonObject>

namespace pw::cli {

QString conflictsAsText(const Compilation& compilation, const Explanation& explanation);
/// `file:line:column: `.
QString placeOf(const Sources& sources, Span span);

/// Has `conflicts` and `groups`.
QJsonObject conflictsAsJson(const Compilation& compilation, const Explanation& explanation);
/// With its place, if there are sources.
QJsonObject remarkAsJson(const Remark& remark, const Sources* sources = nullptr);

} // namespace pw::cli
