#include "editor/line_edits.h"

#include <algorithm>

namespace pw {
namespace {

struct Line {
    uint32_t begin;
    /// Without the blanks around it.
    Span content;
};

std::vector<Line> linesOf(std::string_view text, Span selection) {
    std::vector<Line> lines;
    size_t begin = text.substr(0, selection.begin).rfind('\n') + 1;
    for (const size_t stop = std::max<size_t>(selection.end, begin + 1);
         begin < stop && begin < text.size();) {
        const std::string_view line = text.substr(begin, text.find('\n', begin) - begin);
        if (const size_t first = line.find_first_not_of(" \t\r"); first != std::string_view::npos) {
            lines.push_back({static_cast<uint32_t>(begin),
                             {static_cast<uint32_t>(begin + first),
                              static_cast<uint32_t>(begin + line.find_last_not_of(" \t\r") + 1)}});
        }
        begin += line.size() + 1;
    }
    return lines;
}

Replacements uncommented(std::string_view text, const std::vector<Line>& lines, const CommentMarks& marks) {
    Replacements removals;
    for (const auto& [begin, content] : lines) {
        // An opener with a blank before it is one that may not stand in the first column.
        const uint32_t first =
            content.begin - (marks.opener.starts_with(' ') && content.begin > begin ? 1 : 0);
        std::string_view inner = text.substr(first, content.end - first);
        if (!inner.starts_with(marks.opener) || !inner.substr(marks.opener.size()).ends_with(marks.closer)) {
            return {};
        }
        inner = inner.substr(marks.opener.size(), inner.size() - marks.opener.size() - marks.closer.size());
        inner.remove_prefix(inner.starts_with(' ') ? 1 : 0);
        inner.remove_suffix(!marks.closer.empty() && inner.ends_with(' ') ? 1 : 0);
        const auto kept = static_cast<uint32_t>(inner.data() - text.data());
        removals.push_back({{first, kept}, {}});
        if (!marks.closer.empty()) {
            removals.push_back({{kept + static_cast<uint32_t>(inner.size()), content.end}, {}});
        }
    }
    return removals;
}

} // namespace

Replacements toggledComments(std::string_view text, Span selection, const CommentMarks& marks) {
    const std::vector<Line> lines = marks.opener.empty() ? std::vector<Line>() : linesOf(text, selection);
    Replacements edits = uncommented(text, lines, marks);
    if (!edits.empty()) {
        return edits;
    }
    uint32_t margin = UINT32_MAX;
    for (const Line& line : lines) {
        margin = std::min(margin, line.content.begin - line.begin);
    }
    for (const auto& [begin, content] : lines) {
        edits.push_back({{begin + margin, begin + margin}, marks.opener + ' '});
        if (!marks.closer.empty()) {
            edits.push_back({{content.end, content.end}, ' ' + marks.closer});
        }
    }
    return edits;
}

Replacements indented(std::string_view text, Span selection) {
    const bool usesTabs = text.find("\n\t") != std::string_view::npos;
    Replacements edits;
    for (const Line& line : linesOf(text, selection)) {
        edits.push_back({{line.begin, line.begin}, usesTabs ? "\t" : "    "});
    }
    return edits;
}

Replacements unindented(std::string_view text, Span selection) {
    constexpr uint32_t step = 4;
    Replacements edits;
    for (const Line& line : linesOf(text, selection)) {
        const uint32_t width = text[line.begin] == '\t' ? 1 : std::min(step, line.content.begin - line.begin);
        if (width > 0) {
            edits.push_back({{line.begin, line.begin + width}, {}});
        }
    }
    return edits;
}

} // namespace pw
