#include "transform/edit_diff.h"

#include "text/line_ends.h"

#include <algorithm>
#include <span>

namespace pw {
namespace {

constexpr size_t contextLines = 2;
using Lines = std::span<const std::string_view>;

/// Each with its line end.
std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, nextLineStart(text, 0)));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

std::string_view withoutLineEnd(std::string_view line) {
    return line.substr(0, line.find_last_not_of("\r\n") + 1);
}

void append(std::vector<DiffLine>& all, DiffLine::Kind kind, Lines lines) {
    for (const std::string_view line : lines) {
        all.push_back({kind, std::string(withoutLineEnd(line))});
    }
}

void appendChange(std::vector<DiffLine>& all, Lines before, Lines after) {
    const auto head = static_cast<size_t>(
        std::ranges::mismatch(before, after, {}, withoutLineEnd, withoutLineEnd).in1 - before.begin());
    append(all, DiffLine::Kind::Same, before.first(head));
    before = before.subspan(head);
    after = after.subspan(head);
    const auto tail = static_cast<size_t>(
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin());
    append(all, DiffLine::Kind::Removed, before.first(before.size() - tail));
    append(all, DiffLine::Kind::Added, after.first(after.size() - tail));
    append(all, DiffLine::Kind::Same, before.last(tail));
}

/// Every line of both texts.
std::vector<DiffLine> wholeDiff(std::string_view text, const Replacements& edits) {
    std::vector<DiffLine> all;
    size_t done = 0;
    for (auto edit = edits.begin(); edit != edits.end();) {
        const size_t begin = text.substr(0, edit->span.begin).find_last_of("\r\n") + 1;
        size_t end = nextLineStart(text, edit->span.begin);
        Replacements local;
        for (; edit != edits.end() && (edit->span.begin < end || end == text.size()); ++edit) {
            end = nextLineStart(text, edit->span.end);
            local.push_back({{static_cast<uint32_t>(edit->span.begin - begin),
                              static_cast<uint32_t>(edit->span.end - begin)},
                             edit->text});
        }
        const std::string_view before = text.substr(begin, end - begin);
        const std::string after = replaced(before, local);
        append(all, DiffLine::Kind::Same, linesOf(text.substr(done, begin - done)));
        appendChange(all, linesOf(before), linesOf(after));
        done = end;
    }
    append(all, DiffLine::Kind::Same, linesOf(text.substr(done)));
    return all;
}

} // namespace

std::vector<Hunk> hunksOf(std::string_view text, const Replacements& edits) {
    std::vector<DiffLine> all = wholeDiff(text, edits);
    std::vector<Hunk> hunks;
    uint32_t number = 1;
    bool isInHunk = false;
    for (size_t i = 0; i < all.size(); ++i) {
        const bool isShown =
            std::ranges::any_of(std::span(all)
                                    .first(std::min(all.size(), i + contextLines + 1))
                                    .subspan(i - std::min(i, contextLines)),
                                [](const DiffLine& line) { return line.kind != DiffLine::Kind::Same; });
        if (isShown && !isInHunk) {
            hunks.push_back({number});
        }
        isInHunk = isShown;
        if (isShown) {
            hunks.back().lines.push_back(all[i]);
        }
        number += all[i].kind == DiffLine::Kind::Added ? 0 : 1;
    }
    return hunks;
}

} // namespace pw
