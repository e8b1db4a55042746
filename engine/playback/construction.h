#pragma once

#include "diagram/graph.h"

#include <QString>

#include <optional>

namespace pw {
struct TextTable;
} // namespace pw

namespace pw::play {

/// The steps at which something shows.
struct Lifetime {
    static constexpr uint32_t endless = UINT32_MAX;

    uint32_t from = 0;
    uint32_t until = endless;

    bool holds(uint32_t step) const { return from <= step && step < until; }
    /// What the first step shows is given, so none of it is new.
    bool beginsAt(uint32_t step) const { return from == step && step > 0; }
};

/// Words that appear together.
struct Piece {
    enum class Style : uint8_t { Plain, Muted, Alert, Underlined, Overlined, BothLined };

    std::string text;
    Lifetime life;
    Style style = Style::Plain;
};

using Phrase = std::vector<Piece>;

/// What shows of it, between blanks.
std::string textAt(const Phrase& phrase, uint32_t step);

/// A table that fills up. Its rows and columns are there from the start.
struct Sheet {
    struct Spot {
        uint32_t row;
        uint32_t column;
        bool operator==(const Spot&) const = default;
    };
    struct Row {
        std::vector<Phrase> cells;
        /// It has a line above it.
        bool beginsGroup = true;
        /// From this step on it is struck out.
        uint32_t fadesAt = Lifetime::endless;
    };

    std::vector<QString> titles;
    std::vector<Row> rows;
    /// Each step adds one whole row, so what is new needs no box.
    bool isLog = false;

    const Phrase& operator[](Spot spot) const { return rows[spot.row].cells[spot.column]; }
};

/// A graph that grows. It is laid out once with all that it will ever show, so nothing in it moves.
struct Picture {
    struct Line {
        Phrase text;
        Phrase aside;
    };
    struct Node {
        Lifetime life;
        /// The first is its name.
        std::vector<Line> lines;
        Figure figure = Figure::Box;
        /// From this step on it is dashed and faint.
        uint32_t fadesAt = Lifetime::endless;
    };
    struct Edge {
        Graph::Edge edge;
        Lifetime life;
    };

    QString title;
    Graph::Kind kind = Graph::Kind::Flow;
    std::vector<Node> nodes;
    std::vector<Edge> edges;
    /// A shape for each node and a link for each edge. Absent if it is too large to draw.
    std::optional<Diagram> layout;
};

/// A node or an edge.
struct PicturePart {
    uint32_t picture;
    uint32_t index;
    bool operator==(const PicturePart&) const = default;
};

/// An algorithm at work, as a log of what each step adds. Seeking is an index.
struct Construction {
    struct Step {
        QString reason;
        /// It begins a pass, a state or the like.
        bool beginsStage = false;
        /// What to bring into sight.
        Sheet::Spot focus{};
        /// The cells that its reason rests on.
        std::vector<Sheet::Spot> sources;
        /// Marked besides what is new. Of each picture, the first node is brought into sight.
        std::vector<PicturePart> nodes;
        std::vector<PicturePart> edges;
    };

    QString title;
    /// Never empty. The first says what is to be done.
    std::vector<Step> steps;
    Sheet sheet;
    std::vector<Picture> pictures;

    uint32_t lastStep() const { return static_cast<uint32_t>(steps.size()) - 1; }
};

/// The rows of its sheet that show anything after a step.
TextTable textTableAt(const Construction& construction, uint32_t step);

/// Why there is nothing to play.
struct Unplayable {
    QString reason;
};

/// Of all nodes of a picture together.
inline constexpr size_t mostDrawnLines = 600;

/// Lays out each picture that is small enough, and has the first step name the others. Throws `LayoutError`.
void layOutPictures(Construction& construction);

/// A picture as it stands after a step.
struct PictureFrame {
    Diagram diagram;
    /// The shape that the step is about.
    std::optional<uint32_t> focus;
};

/// The picture must have a layout.
PictureFrame frameOf(const Construction& construction, uint32_t picture, uint32_t step);

} // namespace pw::play
