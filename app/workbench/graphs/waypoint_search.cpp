#include "graphs/waypoint_search.h"

#include "panels/picker.h"
#include "text/qt_strings.h"

namespace pw {

void searchWaypoints(QWidget* parent, const QString& prompt, std::function<std::vector<Waypoint>()> list,
                     std::function<void(uint32_t)> go) {
    Picker::offerLater(
        parent, prompt, [list = std::move(list), go = std::make_shared<decltype(go)>(std::move(go))] {
            const QString state = Picker::tr("State %1");
            std::vector<Choice> choices;
            for (const Waypoint& one : list()) {
                choices.push_back({toQString(one.label),
                                   one.name.empty() ? QString() : state.arg(toQString(one.name)),
                                   [go, number = one.number] { (*go)(number); }});
            }
            return choices;
        });
}

} // namespace pw
