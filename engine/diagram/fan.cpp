#include "diagram/fan.h"

#include "diagram/layout.h"

#include <QCoreApplication>

namespace pw {
namespace {

constexpr size_t neighboursPerPage = 12;

class FanBuilder {
    Q_DECLARE_TR_FUNCTIONS(FanBuilder)

public:
    explicit FanBuilder(const Fan& fan) : m_fan(fan) {}

    LinkedDiagram run() {
        const uint32_t centre = m_fan.centre.number;
        m_graph.nodes.push_back(m_fan.nodeOf(centre));
        m_targets.push_back({{}, m_fan.spanOf(centre)});
        if (const auto loop = m_fan.outgoing.find(centre); loop != m_fan.outgoing.end()) {
            m_graph.edges.push_back({0, 0, loop->second});
        }
        addSide(m_fan.incoming, true);
        addSide(m_fan.outgoing, false);
        return {layOut(m_graph), std::move(m_targets)};
    }

private:
    void addSide(Fan::Neighbours neighbours, bool isIncoming) {
        neighbours.erase(m_fan.centre.number);
        const auto add = [&](Graph::Node node, const std::string& label, LinkedDiagram::Target target) {
            const auto added = static_cast<uint32_t>(m_targets.size());
            m_graph.edges.push_back(
                {isIncoming ? added : 0, isIncoming ? 0 : added, label, node.figure == Figure::Folded});
            m_graph.nodes.push_back(std::move(node));
            m_targets.push_back(target);
        };
        const size_t count = neighbours.size();
        const size_t pages = std::max<size_t>(1, (count + neighboursPerPage - 1) / neighboursPerPage);
        Subject turned = m_fan.centre;
        uint32_t& page = isIncoming ? turned.incomingPage : turned.page;
        const size_t first = page % pages * neighboursPerPage;
        ++page;
        const size_t last = std::min(count, first + neighboursPerPage);
        auto one = std::next(neighbours.begin(), static_cast<ptrdiff_t>(first));
        for (size_t i = first; i < last; ++i, ++one) {
            add(m_fan.nodeOf(one->first), one->second, {Subject{one->first}, m_fan.spanOf(one->first)});
        }
        if (pages > 1) {
            const QString text = tr("%1–%2 of %3, more…").arg(first + 1).arg(last).arg(count);
            add({Figure::Folded, {{text.toStdString(), Tone::Muted}}}, {}, {turned});
        }
    }

    const Fan& m_fan;
    Graph m_graph{.kind = Graph::Kind::Fan};
    std::vector<LinkedDiagram::Target> m_targets;
};

} // namespace

LinkedDiagram layOut(const Fan& fan) {
    return FanBuilder(fan).run();
}

} // namespace pw
