#include "text/source_map.h"

#include <algorithm>

namespace pw {

Span SourceMap::originOf(Span span) const {
    const Piece& piece = *(std::ranges::upper_bound(pieces, span.begin, {}, &Piece::begin) - 1);
    const uint32_t begin = piece.origin + (span.begin - piece.begin);
    return {begin, std::min(begin + span.size(), sources.fileSpan(sources.fileAt(begin)).end)};
}

Landmarks SourceMap::landmarks(uint32_t size) const {
    std::vector<Landmarks> ofFiles;
    ofFiles.reserve(sources.fileCount());
    for (uint32_t file = 0; file < sources.fileCount(); ++file) {
        ofFiles.emplace_back(sources.text(sources.fileSpan(file)), sources.fileName(file));
    }
    Landmarks all;
    for (size_t number = 0; number < pieces.size(); ++number) {
        const Piece& piece = pieces[number];
        const uint32_t length = (number + 1 < pieces.size() ? pieces[number + 1].begin : size) - piece.begin;
        const uint32_t file = sources.fileAt(piece.origin);
        const Span whole = sources.fileSpan(file);
        const uint32_t first = piece.origin - whole.begin;
        for (uint32_t step = 0; step == 0 || step < length; step += Landmarks::spacing) {
            const pw_landmark mark = ofFiles[file].at(sources.text(whole), first + step);
            all.add(piece.begin + (mark.offset - first), sources.fileName(file), mark.line, mark.column);
        }
    }
    return all;
}

} // namespace pw
