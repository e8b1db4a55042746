#include "graphs/path_bar.h"

#include "look/colours.h"
#include "panels/picker.h"
#include "text/qt_strings.h"

#include <QEvent>

namespace pw {
namespace {

QString arrowTo(const Waypoint& stop) {
    return stop.label.empty() ? u" → "_qs : u" ─ %1 → "_qs.arg(toQString(stop.label));
}

} // namespace

PathBar::PathBar(const char* name) {
    setObjectName(name);
    setAccessibleDescription(tr("The path from the start"));
    setTextFormat(Qt::RichText);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    setContextMenuPolicy(Qt::NoContextMenu);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setContentsMargins(8, 1, 8, 2);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    connect(this, &QLabel::linkActivated, this, &PathBar::follow, Qt::QueuedConnection);
}

void PathBar::setPath(std::vector<Waypoint> path) {
    m_path = std::move(path);
    compose();
}

void PathBar::resizeEvent(QResizeEvent* event) {
    QLabel::resizeEvent(event);
    compose();
}

void PathBar::changeEvent(QEvent* event) {
    QLabel::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        compose();
    }
}

/// A path that is too long keeps its end.
void PathBar::compose() {
    const Colours colours = coloursOf(palette());
    const auto link = [&](const QString& target, const QString& text) {
        return uR"(<a href="%1" style="color: %2; text-decoration: none">%3</a>)"_qs.arg(
            target, colours.accent.name(), text.toHtmlEscaped());
    };
    const auto muted = [&](const QString& text) {
        return uR"(<span style="color: %1; white-space: pre">%2</span>)"_qs.arg(colours.muted.name(),
                                                                                text.toHtmlEscaped());
    };
    const QString lead = m_path.empty() ? QString() : tr("From the start:") + u' ';
    int room = contentsRect().width() - fontMetrics().horizontalAdvance(lead + u"…  "_qs);
    QString stops;
    for (size_t i = m_path.size(); i-- > 0;) {
        const QString arrow = i == 0 ? QString() : arrowTo(m_path[i]);
        const QString name = toQString(m_path[i].name);
        room -= fontMetrics().horizontalAdvance(arrow + name);
        if (room < 0) {
            stops.prepend(link(u"all"_qs, u"…"_qs));
            break;
        }
        const QString label =
            m_path[i].label.empty()
                ? muted(arrow)
                : muted(u" ─ "_qs) + toQString(m_path[i].label).toHtmlEscaped() + muted(u" → "_qs);
        stops.prepend(label + link(QString::number(i), name));
    }
    setText(muted(lead + u' ') + stops);
}

void PathBar::follow(const QString& link) {
    bool isStop = false;
    if (const uint32_t stop = link.toUInt(&isStop); isStop && stop < m_path.size()) {
        emit chosen(m_path[stop].number);
        return;
    }
    std::vector<Choice> choices;
    choices.reserve(m_path.size());
    for (const Waypoint& stop : m_path) {
        choices.push_back({(choices.empty() ? QString() : arrowTo(stop)) + toQString(stop.name),
                           {},
                           [this, stop = choices.size()] {
                               if (stop < m_path.size()) {
                                   emit chosen(m_path[stop].number);
                               }
                           }});
    }
    Picker::offer(this, tr("The path from the start"), std::move(choices));
}

} // namespace pw
