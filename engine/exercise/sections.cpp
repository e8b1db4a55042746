#include "exercise/sections.h"

#include "diagnostics/exercise_problems.h"
#include "text/line_ends.h"
#include "text/qt_strings.h"

#include <algorithm>

namespace pw {
namespace {

constexpr std::string_view formatVersion = "1";
constexpr std::string_view sectionMark = "===";

bool isBlankLine(const FileLine& line) {
    return withoutBlanksAround(line.text).empty();
}

bool continuesSetting(const FileLine& line) {
    return line.text.empty() || line.text.front() == ' ' || line.text.front() == '\t';
}

Setting settingAt(std::string_view name, FileLine first, std::span<const FileLine> below) {
    Setting setting{name, std::string(withoutBlanksAround(first.text)), first.span};
    const std::string rest = unindented(below);
    if (!setting.value.empty()) {
        setting.valueLines.push_back(first.span);
        setting.value += rest.empty() ? "" : "\n";
    }
    setting.value += rest;
    for (const FileLine& line : below) {
        setting.valueLines.push_back(line.span);
    }
    return setting;
}

} // namespace

std::string_view withoutBlanksAround(std::string_view text) {
    const size_t first = text.find_first_not_of(blankBytes);
    return first == std::string_view::npos
               ? std::string_view()
               : text.substr(first, text.find_last_not_of(blankBytes) + 1 - first);
}

std::string singleSpaced(std::string_view text) {
    return toQString(text).simplified().toStdString();
}

std::vector<FileLine> fileLinesOf(std::string_view text) {
    std::vector<FileLine> lines;
    for (size_t begin = 0; begin < text.size();) {
        const size_t end = std::min(text.find_first_of("\r\n", begin), text.size());
        lines.push_back(
            {text.substr(begin, end - begin), {static_cast<uint32_t>(begin), static_cast<uint32_t>(end)}});
        begin = nextLineStart(text, end);
    }
    return lines;
}

std::string unindented(std::span<const FileLine> lines) {
    while (!lines.empty() && isBlankLine(lines.back())) {
        lines = lines.first(lines.size() - 1);
    }
    size_t shared = std::string_view::npos;
    for (const FileLine& line : lines) {
        shared = std::min(shared, line.text.find_first_not_of(blankBytes));
    }
    std::string text;
    for (const FileLine& line : lines) {
        text.append(&line == lines.data() ? "" : "\n")
            .append(isBlankLine(line) ? "" : line.text.substr(shared));
    }
    return text;
}

std::string indentedBlock(std::string_view text) {
    std::string block;
    for (const FileLine& line : fileLinesOf(text)) {
        block.append(line.text.empty() ? "" : "    ").append(line.text).append("\n");
    }
    return block;
}

std::string markLine(std::string_view mark) {
    return std::string(mark).append(" ").append(formatVersion);
}

std::vector<Section> sectionsOf(std::string_view text, std::string_view mark, Diagnostics& diagnostics) {
    const std::vector<FileLine> lines = fileLinesOf(text);
    const auto first = std::ranges::find_if_not(lines, isBlankLine);
    const FileLine opening = first != lines.end() ? *first : FileLine();
    if (const std::string words = singleSpaced(opening.text); words != markLine(mark)) {
        if (words.starts_with(std::string(mark) + ' ')) {
            diagnostics.report(problems::exerciseVersion, opening.span,
                               {words.substr(mark.size() + 1), std::string(formatVersion)});
        } else {
            diagnostics.report(problems::exerciseWithoutMark, {}, {markLine(mark)});
        }
        return {};
    }
    std::vector<Section> sections(1);
    for (const FileLine& line : std::span(first + 1, lines.end())) {
        if (line.text.starts_with(sectionMark)) {
            sections.push_back({{line.text.substr(sectionMark.size()), line.span}});
        } else {
            sections.back().lines.push_back(line);
        }
    }
    return sections;
}

std::vector<Setting> settingsOf(const Section& section, const std::vector<std::string_view>& names,
                                const std::vector<std::string_view>& repeatable, Diagnostics& diagnostics) {
    std::vector<FileLine> lines = section.lines;
    std::erase_if(lines, [](const FileLine& line) { return line.text.starts_with('#'); });
    std::vector<Setting> settings;
    std::vector<std::string_view> spent;
    for (auto line = std::ranges::find_if_not(lines, isBlankLine); line != lines.end();) {
        const auto next = std::find_if_not(line + 1, lines.end(), continuesSetting);
        const size_t colon = line->text.find(':');
        const auto name = std::ranges::find(
            names, toQString(withoutBlanksAround(line->text.substr(0, colon))).toLower().toStdString());
        if (colon == std::string_view::npos || name == names.end()) {
            diagnostics.report(problems::exerciseUnknownSetting, line->span, {commaList(names)});
        } else if (std::ranges::count(spent, *name) > 0) {
            diagnostics.report(problems::exerciseTwice, line->span, {std::string(*name)});
        } else {
            settings.push_back(
                settingAt(*name, {line->text.substr(colon + 1), line->span}, {line + 1, next}));
            if (std::ranges::count(repeatable, *name) == 0) {
                spent.push_back(*name);
            }
        }
        line = next;
    }
    return settings;
}

std::string settingText(std::string_view name, std::string_view value) {
    const std::string start = std::string(name) + ':';
    if (value.find_first_of("\r\n") != std::string_view::npos) {
        return start + '\n' + indentedBlock(value);
    }
    return start + (value.empty() ? "" : " ") + std::string(value) + '\n';
}

std::string commaList(std::span<const std::string_view> words) {
    std::string list;
    for (const std::string_view word : words) {
        list.append(list.empty() ? "" : ", ").append(word);
    }
    return list;
}

} // namespace pw
