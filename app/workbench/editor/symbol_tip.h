#pragma once

#include <QString>

namespace pw {

struct Analysis;
struct IndexedSymbol;

/// `3 alternatives`, `token` or `undefined`.
QString kindOf(const IndexedSymbol& symbol);
/// Rich text for a tooltip. With an analysis that knows the symbol, it has nullable, FIRST and FOLLOW.
QString symbolTip(const IndexedSymbol& symbol, const Analysis* analysis, bool isStale);

} // namespace pw
