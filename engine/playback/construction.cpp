#include "playback/construction.h"

#include "diagram/layout.h"
#include "teach/text_table.h"

#include <QCoreApplication>

#include <algorithm>

namespace pw::play {
namespace {

class PictureText {
    Q_DECLARE_TR_FUNCTIONS(PictureText)
};

constexpr uint32_t pictureColumns = 48;

bool changesAt(const Phrase& phrase, uint32_t step) {
    return std::ranges::any_of(phrase, [&](const Piece& piece) { return piece.life.beginsAt(step); });
}

std::string widestTextOf(const Phrase& phrase) {
    std::string widest = textAt(phrase, Lifetime::endless - 1);
    for (const Piece& piece : phrase) {
        if (piece.life.until != Lifetime::endless) {
            widest = std::ranges::max(widest, textAt(phrase, piece.life.until - 1), {},
                                      [](const std::string& text) { return columnsOf(text); });
        }
    }
    return labelText(widest, pictureColumns);
}

/// Lines below a node's name have room before them for the mark of a change.
std::string withGutter(size_t line, const std::string& text, bool isChanged) {
    return line == 0 ? text : (isChanged ? "▸ " : "  ") + text;
}

/// Graphviz's cost climbs steeply with edges, unless there are few to a node.
bool isDrawable(const Picture& picture) {
    constexpr size_t denseEdges = 130;
    constexpr size_t sparseEdges = 400;
    size_t lines = 0;
    for (const Picture::Node& node : picture.nodes) {
        lines += node.lines.size();
    }
    const bool isSparse = picture.edges.size() * 2 <= picture.nodes.size() * 3;
    return lines <= mostDrawnLines && picture.edges.size() <= (isSparse ? sparseEdges : denseEdges);
}

Graph wholeGraphOf(const Picture& picture) {
    Graph graph{.kind = picture.kind};
    for (const Picture::Node& node : picture.nodes) {
        std::vector<Graph::Line>& lines = graph.nodes.emplace_back(Graph::Node{node.figure}).lines;
        for (const Picture::Line& line : node.lines) {
            lines.push_back({.text = withGutter(lines.size(), widestTextOf(line.text), false),
                             .aside = widestTextOf(line.aside)});
        }
    }
    for (const Picture::Edge& edge : picture.edges) {
        graph.edges.emplace_back(edge.edge).label = labelText(edge.edge.label, pictureColumns / 2);
    }
    return graph;
}

Diagram::Shape shapeAt(const Picture::Node& node, Diagram::Shape shape, uint32_t step) {
    const bool isFaded = step >= node.fadesAt;
    shape.figure = isFaded ? Figure::Folded : node.figure;
    shape.isChanged = node.life.beginsAt(step);
    auto text = shape.texts.begin();
    for (size_t index = 0; index < node.lines.size(); ++index) {
        const Picture::Line& line = node.lines[index];
        const bool isChanged = changesAt(line.text, step) || changesAt(line.aside, step);
        const Tone tone = isChanged || index == 0 ? Tone::Strong : Tone::Plain;
        shape.isChanged |= isChanged;
        text->text = withGutter(index, labelText(textAt(line.text, step), pictureColumns), isChanged);
        (text++)->tone = isFaded ? Tone::Muted : tone;
        if (!widestTextOf(line.aside).empty()) {
            text->text = labelText(textAt(line.aside, step), pictureColumns);
            (text++)->tone = changesAt(line.aside, step) ? Tone::Strong : Tone::Muted;
        }
    }
    return shape;
}

} // namespace

std::string textAt(const Phrase& phrase, uint32_t step) {
    std::string text;
    for (const Piece& piece : phrase) {
        if (piece.life.holds(step)) {
            text += (text.empty() ? "" : " ") + piece.text;
        }
    }
    return text;
}

TextTable textTableAt(const Construction& construction, uint32_t step) {
    TextTable table{.title = construction.title.toStdString(), .header = {TextTable::Row()}};
    for (const QString& title : construction.sheet.titles) {
        table.header[0].push_back(title.toStdString());
    }
    for (const Sheet::Row& row : construction.sheet.rows) {
        TextTable::Row texts;
        for (const Phrase& cell : row.cells) {
            texts.push_back(textAt(cell, step));
        }
        if (step < row.fadesAt && !std::ranges::all_of(texts, &std::string::empty)) {
            table.rows.push_back(std::move(texts));
        }
    }
    return table;
}

void layOutPictures(Construction& construction) {
    for (Picture& picture : construction.pictures) {
        if (isDrawable(picture)) {
            picture.layout = layOut(wholeGraphOf(picture));
        } else {
            construction.steps.front().reason +=
                PictureText::tr(" %1: too large to draw.").arg(picture.title);
        }
    }
}

PictureFrame frameOf(const Construction& construction, uint32_t picture, uint32_t step) {
    const Picture& whole = construction.pictures[picture];
    const Construction::Step& marks = construction.steps[step];
    PictureFrame frame{{.width = whole.layout->width, .height = whole.layout->height}};
    std::vector<Diagram::Shape>& shapes = frame.diagram.shapes;
    std::vector<uint32_t> shapeOfNode;
    for (const Picture::Node& node : whole.nodes) {
        const auto shape = static_cast<uint32_t>(shapes.size());
        if (node.life.holds(step)) {
            shapes.push_back(shapeAt(node, whole.layout->shapes[shapeOfNode.size()], step));
        }
        shapeOfNode.push_back(shape);
    }
    for (const PicturePart& node : marks.nodes) {
        if (node.picture == picture) {
            shapes[shapeOfNode[node.index]].isChanged = true;
            frame.focus = frame.focus.value_or(shapeOfNode[node.index]);
        }
    }
    const auto changed = std::ranges::find_if(shapes, &Diagram::Shape::isChanged);
    if (!frame.focus && changed != shapes.end()) {
        frame.focus = static_cast<uint32_t>(changed - shapes.begin());
    }
    for (uint32_t index = 0; index < whole.edges.size(); ++index) {
        if (const Lifetime life = whole.edges[index].life; life.holds(step)) {
            Diagram::Link& link = frame.diagram.links.emplace_back(whole.layout->links[index]);
            link.from = shapeOfNode[link.from];
            link.to = shapeOfNode[link.to];
            const bool isMarked =
                life.beginsAt(step) || std::ranges::count(marks.edges, PicturePart{picture, index}) > 0;
            link.label.tone = isMarked ? Tone::Strong : Tone::Plain;
        }
    }
    return frame;
}

} // namespace pw::play
