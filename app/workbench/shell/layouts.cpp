#include "shell/layouts.h"

#include "shell/panel_table.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>

namespace pw {
namespace {

class Layouts {
    Q_DECLARE_TR_FUNCTIONS(Layouts)
};

/// A place, or parts side by side or above each other, by turns, starting with columns.
struct Part {
    Part(int share, Place only) : percent(share), place(only) {}
    Part(int share, std::vector<Part> inner) : percent(share), parts(std::move(inner)) {}

    int percent;
    Place place{};
    std::vector<Part> parts;
};

Part planOf(Layout layout) {
    using enum Place;
    switch (layout) {
    case Layout::Debug:
        return {100,
                {{14, Margin},
                 {36, {{68, Source}, {25, Messages}, {32, Input}}},
                 {45, {{52, Upper}, {48, Lower}}},
                 {19, Side}}};
    case Layout::Teach:
        return {100,
                {{14, Margin},
                 {36, {{68, Source}, {25, Messages}, {32, Input}}},
                 {64, {{63, Upper}, {37, {{70, Lower}, {30, Side}}}}}}};
    case Layout::Edit:
        break;
    }
    return {100,
            {{14, Margin},
             {42, {{78, Source}, {22, Messages}}},
             {58, {{54, Upper}, {46, {{49, Input}, {51, Lower}, {34, Side}}}}}}};
}

Qt::Orientation across(Qt::Orientation orientation) {
    return orientation == Qt::Horizontal ? Qt::Vertical : Qt::Horizontal;
}

class Arranger {
public:
    Arranger(QMainWindow& window, const QList<QDockWidget*>& docks, Layout layout)
        : m_window(window), m_docks(docks), m_layout(layout) {}

    void arrange() {
        const Part plan = planOf(m_layout);
        for (QDockWidget* dock : m_docks) {
            dock->setFloating(false);
            m_window.removeDockWidget(dock);
        }
        m_window.addDockWidget(Qt::LeftDockWidgetArea, docksIn(plan).front());
        split(plan, Qt::Horizontal);
        for (QDockWidget* dock : m_docks) {
            dock->setVisible(spotOf(dock).isOpen);
        }
        resize(plan, Qt::Horizontal, m_window.contentsRect().size());
    }

private:
    Spot spotOf(QDockWidget* dock) const {
        return panelTable()[m_docks.indexOf(dock)].spots[static_cast<size_t>(m_layout)];
    }

    QList<QDockWidget*> docksIn(const Part& part) const {
        QList<QDockWidget*> docks;
        for (const Part& inner : part.parts) {
            docks << docksIn(inner);
        }
        if (part.parts.empty()) {
            std::ranges::copy_if(m_docks, std::back_inserter(docks),
                                 [&](QDockWidget* dock) { return spotOf(dock).place == part.place; });
        }
        return docks;
    }

    QDockWidget* firstOpenIn(const Part& part) const {
        const QList<QDockWidget*> docks = docksIn(part);
        const auto open = std::ranges::find_if(docks, [&](QDockWidget* dock) { return spotOf(dock).isOpen; });
        return open == docks.end() ? nullptr : *open;
    }

    /// The part's first dock already stands where the part belongs.
    void split(const Part& part, Qt::Orientation orientation) {
        if (part.parts.empty()) {
            const QList<QDockWidget*> tabs = docksIn(part);
            for (qsizetype tab = 1; tab < tabs.size(); ++tab) {
                m_window.tabifyDockWidget(tabs[tab - 1], tabs[tab]);
            }
        }
        QDockWidget* previous = nullptr;
        for (const Part& inner : part.parts) {
            if (QDockWidget* first = docksIn(inner).value(0)) {
                if (previous != nullptr) {
                    m_window.splitDockWidget(previous, first, orientation);
                }
                previous = first;
            }
        }
        for (const Part& inner : part.parts) {
            split(inner, across(orientation));
        }
    }

    void resize(const Part& part, Qt::Orientation orientation, QSize size) {
        QDockWidget* front = firstOpenIn(part);
        if (front == nullptr) {
            return;
        }
        if (part.parts.empty()) {
            front->raise();
            m_window.resizeDocks({front}, {size.width()}, Qt::Horizontal);
            m_window.resizeDocks({front}, {size.height()}, Qt::Vertical);
        }
        int total = 0;
        for (const Part& inner : part.parts) {
            total += firstOpenIn(inner) != nullptr ? inner.percent : 0;
        }
        for (const Part& inner : part.parts) {
            QSize share = size;
            int& length = orientation == Qt::Horizontal ? share.rwidth() : share.rheight();
            length = length * inner.percent / std::max(total, 1);
            resize(inner, across(orientation), share);
        }
    }

    QMainWindow& m_window;
    const QList<QDockWidget*>& m_docks;
    Layout m_layout;
};

} // namespace

QString titleOf(Layout layout) {
    const std::array<QString, layoutCount> titles{Layouts::tr("Edit"), Layouts::tr("Debug"),
                                                  Layouts::tr("Teach")};
    return titles[static_cast<size_t>(layout)];
}

void arrangeDocks(QMainWindow& window, const QList<QDockWidget*>& docks, Layout layout) {
    Arranger(window, docks, layout).arrange();
}

} // namespace pw
