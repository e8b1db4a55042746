#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace pw {

/// Outlines differ in form, so that none depends on colour.
enum class Figure : uint8_t {
    Box,
    Pill,
    /// Dashed: it stands for more than it shows.
    Folded,
    /// With a heavy outline.
    Alert,
};

/// A button in a shape's corner that shows or hides what lies beyond it.
enum class Handle : uint8_t { None, Closed, Open };

enum class Tone : uint8_t { Plain, Strong, Muted, Alert };

/// A finished picture, in pixels, with y growing downwards. All text is in one fixed-pitch font.
struct Diagram {
    static constexpr int fontSize = 12;
    static constexpr double columnWidth = 7.25;
    static constexpr double lineHeight = 16;
    static constexpr double handleWidth = 16;

    struct Point {
        double x = 0;
        double y = 0;
    };

    struct Text {
        /// The left end of the baseline.
        Point origin;
        std::string text;
        Tone tone = Tone::Plain;
    };

    struct Shape {
        Figure figure = Figure::Box;
        Point corner;
        double width = 0;
        double height = 0;
        std::vector<Text> texts;
        Handle handle = Handle::None;
        /// By a rewrite. Its outline is heavy.
        bool isChanged = false;

        double radius() const { return figure == Figure::Pill ? height / 2 : 5; }
    };

    struct Link {
        /// Indices of shapes.
        uint32_t from = 0;
        uint32_t to = 0;
        /// A start, then three points for each cubic Bézier piece.
        std::vector<Point> curve;
        /// The arrowhead's corners, if it has one.
        std::vector<Point> head;
        Text label;
        bool isDashed = false;
    };

    double width = 0;
    double height = 0;
    std::vector<Shape> shapes;
    std::vector<Link> links;
};

} // namespace pw
