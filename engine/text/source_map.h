#pragma once

#include "text/landmarks.h"
#include "text/sources.h"

namespace pw {

/// Says where each part of a text came from, when it was pieced together from several files.
struct SourceMap {
    struct Piece {
        /// In the text. It lasts until the next piece.
        uint32_t begin;
        /// In the buffer of `sources`.
        uint32_t origin;
    };

    Sources sources;
    /// In order, and the first begins at 0.
    std::vector<Piece> pieces;

    /// A span that leaves its file is cut there.
    Span originOf(Span span) const;
    /// For the text, which has this size.
    Landmarks landmarks(uint32_t size) const;
};

} // namespace pw
