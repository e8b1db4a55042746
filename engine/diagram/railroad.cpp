#include "diagram/railroad.h"

#include "diagram/network.h"
#include "grammar/grammar.h"
#include "symbols/selection.h"

#include <algorithm>
#include <span>
#include <utility>

namespace pw {
namespace {

using Point = Diagram::Point;

constexpr double bend = 8;
constexpr double gap = 12;
constexpr double rowGap = 8;
constexpr double boxHeight = 24;
constexpr double margin = 10;
constexpr double leastRowWidth = 240;
constexpr uint32_t nameColumns = 40;
constexpr uint32_t noShape = UINT32_MAX;
constexpr size_t alternativesPerPage = 50;
constexpr uint32_t boxBudget = 1500;

/// Part of a picture, which a train enters at the origin and leaves at `width` on the same level.
struct Track {
    double width = 0;
    double above = 0;
    double below = 0;
    LinkedDiagram parts;

    void place(Track inner, Point at) {
        const auto shift = [&](Point& point) { point = {point.x + at.x, point.y + at.y}; };
        for (Diagram::Shape& shape : inner.parts.diagram.shapes) {
            shift(shape.corner);
            shift(shape.texts.front().origin);
            parts.diagram.shapes.push_back(std::move(shape));
        }
        for (Diagram::Link& link : inner.parts.diagram.links) {
            std::ranges::for_each(link.curve, shift);
            std::ranges::for_each(link.head, shift);
            parts.diagram.links.push_back(std::move(link));
        }
        std::ranges::copy(inner.parts.targets, std::back_inserter(parts.targets));
        above = std::max(above, inner.above - at.y);
        below = std::max(below, inner.below + at.y);
    }

    /// Through points that lie level with or above each other by turns. Its corners are rounded.
    void addRail(const std::vector<Point>& points) {
        const auto towards = [](Point from, Point to) {
            return Point{from.x + std::clamp(to.x - from.x, -bend, bend),
                         from.y + std::clamp(to.y - from.y, -bend, bend)};
        };
        std::vector<Point> curve{points.front()};
        for (size_t i = 1; i + 1 < points.size(); ++i) {
            const Point before = towards(points[i], points[i - 1]);
            curve.insert(curve.end(), {curve.back(), before, before, points[i], points[i],
                                       towards(points[i], points[i + 1])});
        }
        curve.insert(curve.end(), {curve.back(), points.back(), points.back()});
        parts.diagram.links.push_back({.from = noShape, .to = noShape, .curve = std::move(curve)});
    }

    /// On the newest rail. The direction is 1 for right and -1 for left.
    void addArrow(Point tip, double direction) {
        const double base = tip.x - (direction * bend);
        parts.diagram.links.back().head = {tip, {base, tip.y - (bend / 2)}, {base, tip.y + (bend / 2)}};
    }

    void append(Track next) {
        if (width > 0) {
            addRail({{width, 0}, {width + gap, 0}});
            width += gap;
        }
        const double left = std::exchange(width, width + next.width);
        place(std::move(next), {left, 0});
    }

    /// How far under the main line another track's must lie.
    double levelFor(const Track& next) const { return std::max(below + rowGap + next.above, 2 * bend); }
};

Track choiceOf(std::vector<Track> branches) {
    if (branches.size() == 1) {
        return std::move(branches.front());
    }
    Track track;
    for (const Track& branch : branches) {
        track.width = std::max(track.width, branch.width + (4 * bend));
    }
    for (Track& branch : branches) {
        const double end = (2 * bend) + branch.width;
        const double level = &branch == branches.data() ? 0 : track.levelFor(branch);
        track.addRail({{0, 0}, {bend, 0}, {bend, level}, {2 * bend, level}});
        track.addRail({{end, level}, {track.width - bend, level}, {track.width - bend, 0}, {track.width, 0}});
        track.place(std::move(branch), {2 * bend, level});
    }
    return track;
}

/// In as many rows as the width asks for. A rail runs back between each row and the next.
Track wrapped(std::vector<Track> pieces, double width, bool isBackwards) {
    double whole = -gap;
    for (const Track& piece : pieces) {
        whole += gap + piece.width;
    }
    std::vector<Track> rows(1);
    for (Track& piece : pieces) {
        if (whole > width && rows.back().width > 0 &&
            rows.back().width + gap + piece.width > width - (6 * bend)) {
            rows.emplace_back();
        }
        rows.back().append(std::move(piece));
    }
    if (rows.size() == 1) {
        return std::move(rows.front());
    }
    Track track{.width = std::ranges::max_element(rows, {}, &Track::width)->width + (6 * bend)};
    Point end{0, 0};
    for (Track& row : rows) {
        double level = 0;
        if (&row == rows.data()) {
            track.addRail({end, {2 * bend, 0}});
        } else {
            const double between = std::max(track.below + rowGap, end.y + (2 * bend));
            level = between + std::max(rowGap + row.above, 2 * bend);
            track.addRail({end,
                           {end.x + bend, end.y},
                           {end.x + bend, between},
                           {bend, between},
                           {bend, level},
                           {2 * bend, level}});
            track.addArrow({isBackwards ? 4 * bend : 3 * bend, between}, isBackwards ? 1 : -1);
        }
        end = {(2 * bend) + row.width, level};
        track.place(std::move(row), {2 * bend, level});
    }
    track.addRail({end, {track.width - bend, end.y}, {track.width - bend, 0}, {track.width, 0}});
    return track;
}

Track loopOf(Track body, Track wayBack) {
    Track track{.width = std::max(body.width, wayBack.width + (2 * gap)) + (4 * bend)};
    const double bodyLeft = (track.width - body.width) / 2;
    const double backLeft = (track.width - wayBack.width) / 2;
    const double right = track.width - bend;
    track.addRail({{0, 0}, {bodyLeft, 0}});
    track.addRail({{track.width - bodyLeft, 0}, {track.width, 0}});
    track.place(std::move(body), {bodyLeft, 0});
    const double level = track.levelFor(wayBack) + 2;
    track.addRail({{right - bend, 0}, {right, 0}, {right, level}, {track.width - backLeft, level}});
    track.addRail({{backLeft, level}, {bend, level}, {bend, 0}, {2 * bend, 0}});
    track.addArrow({backLeft - gap, level}, -1);
    track.place(std::move(wayBack), {backLeft, level});
    return track;
}

/// Recurses on the nesting of groups, which the readers bound.
class RailroadBuilder {
public:
    explicit RailroadBuilder(const Grammar& grammar) : m_grammar(grammar) {}

    LinkedDiagram run(const Subject& subject, Room room) {
        const Rule& rule = m_grammar.rules[RuleId{subject.number}];
        Track track = box(Figure::Box, rule.name, Tone::Strong, {{}, rule.span});
        const size_t count = rule.alternatives.size();
        const size_t first =
            subject.page * alternativesPerPage < count ? subject.page * alternativesPerPage : 0;
        const size_t last = std::min(count, first + alternativesPerPage);
        std::vector<Track> branches =
            tracksOf(std::span(rule.alternatives).subspan(first, last - first), false,
                     room.width - track.width - (2 * (margin + bend)) - (3 * gap));
        if (last - first < count) {
            const Subject next{subject.number,
                               last < count ? static_cast<uint32_t>(last / alternativesPerPage) : 0};
            branches.push_back(box(Figure::Folded, pageText(first, last, count), Tone::Muted, {next}));
        }
        track.append(arrow());
        if (!branches.empty()) {
            track.append(choiceOf(std::move(branches)));
            track.append(arrow());
        }
        Track page;
        const Point size{track.width + (2 * margin), track.above + track.below + (2 * margin)};
        const Point entry{margin, margin + track.above};
        page.place(std::move(track), entry);
        page.parts.diagram.width = size.x;
        page.parts.diagram.height = size.y;
        return std::move(page.parts);
    }

private:
    static Track arrow() {
        Track track{.width = bend};
        track.addRail({{0, 0}, {bend, 0}});
        track.addArrow({bend, 0}, 1);
        return track;
    }

    Track box(Figure figure, std::string_view name, Tone tone, LinkedDiagram::Target target) {
        constexpr double padding = 10;
        constexpr double baseline = 4;
        const std::string text = labelText(name, nameColumns);
        Track track{(columnsOf(text) * Diagram::columnWidth) + (2 * padding), boxHeight / 2, boxHeight / 2};
        track.parts.diagram.shapes.push_back(
            {figure, {0, -boxHeight / 2}, track.width, boxHeight, {{{padding, baseline}, text, tone}}});
        track.parts.targets.push_back(std::move(target));
        ++m_boxes;
        return track;
    }

    Track leftOut(Span span) { return box(Figure::Folded, "…", Tone::Muted, {{}, span}); }

    std::vector<Track> tracksOf(std::span<const Alternative> alternatives, bool isBackwards, double width) {
        width -= alternatives.size() > 1 ? 4 * bend : 0;
        std::vector<Track> tracks;
        for (const Alternative& alternative : alternatives) {
            if (m_boxes >= boxBudget || tracks.size() >= boxBudget) {
                tracks.push_back(leftOut(alternative.span));
                break;
            }
            tracks.push_back(sequenceOf(alternative.elements, isBackwards, width));
        }
        return tracks;
    }

    Track sequenceOf(const std::vector<Element>& elements, bool isBackwards, double width) {
        std::vector<Track> pieces;
        for (const Element& element : elements) {
            if (m_boxes >= boxBudget) {
                pieces.push_back(leftOut(element.span));
                break;
            }
            if (element.hasValue()) {
                pieces.push_back(trackOf(element, isBackwards, width - (4 * bend)));
            }
        }
        if (isBackwards) {
            std::ranges::reverse(pieces);
        }
        return wrapped(std::move(pieces), std::max(width, leastRowWidth), isBackwards);
    }

    Track trackOf(const Element& element, bool isBackwards, double width) {
        width -= 4 * bend * ((element.isList() ? 1 : 0) + (element.mayBeAbsent() ? 1 : 0));
        Track track;
        if (element.kind == Element::Kind::Token) {
            track = box(Figure::Pill, m_grammar.tokens[element.token].name, Tone::Plain, {{}, element.span});
        } else if (element.kind == Element::Kind::Rule) {
            const Rule& rule = m_grammar.rules[element.rule];
            track = box(Figure::Box, rule.name, Tone::Plain, {Subject{indexOf(element.rule)}, element.span});
        } else {
            track = choiceOf(tracksOf(element.alternatives, isBackwards, width));
        }
        if (element.isList()) {
            track = loopOf(std::move(track), sequenceOf(element.separator, !isBackwards, width - (2 * gap)));
        }
        if (!element.mayBeAbsent()) {
            return track;
        }
        std::vector<Track> ways(1);
        ways.push_back(std::move(track));
        return choiceOf(std::move(ways));
    }

    const Grammar& m_grammar;
    uint32_t m_boxes = 0;
};

} // namespace

LinkedDiagram railroadDiagram(const Grammar& grammar, const Subject& rule, Room room) {
    return RailroadBuilder(grammar).run(rule, room);
}

uint32_t railroadPageOf(const Rule& rule, Span span) {
    const auto found = std::ranges::find_if(rule.alternatives, [span](const Alternative& alternative) {
        return encloses(alternative.span, span);
    });
    return found == rule.alternatives.end()
               ? 0
               : static_cast<uint32_t>((found - rule.alternatives.begin()) / alternativesPerPage);
}

} // namespace pw
