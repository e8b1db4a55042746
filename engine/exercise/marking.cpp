#include "exercise/marking.h"

#include "text/qt_strings.h"

#include <QCoreApplication>

#include <algorithm>

namespace pw {

void Marker::wrong(const std::function<Mistake()>& describe, size_t facts) {
    constexpr size_t mostDescribed = 5;
    m_wrong += facts;
    if (++m_marking.mistakeCount <= mostDescribed) {
        m_marking.mistakes.push_back(describe());
    }
}

void Marker::unreadable(std::string_view text, const QString& why) {
    constexpr qsizetype longest = 80;
    wrong([&] {
        const QString whole = toQString(text);
        const QString shown = whole.size() > longest ? whole.left(longest) + u'…' : whole;
        return Mistake{QCoreApplication::translate("Marker", "Cannot read “%1”.").arg(shown), why};
    });
}

Marking Marker::finish() const {
    Marking marking = m_marking;
    const auto earned = static_cast<double>(m_right - std::min(m_right, m_given));
    marking.credit = m_wrong == 0 ? 1 : earned / (earned + static_cast<double>(m_wrong));
    return marking;
}

} // namespace pw
