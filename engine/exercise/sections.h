#pragma once

#include "diagnostics/diagnostic.h"

#include <span>
#include <string_view>

// The layout that exercises and answers share: a mark, settings, and sections that begin with ===.
namespace pw {

inline constexpr std::string_view blankBytes = " \t\r\n";

std::string_view withoutBlanksAround(std::string_view text);
/// With one blank between words, and none around them.
std::string singleSpaced(std::string_view text);

struct FileLine {
    /// Without its line end.
    std::string_view text;
    Span span;
};

std::vector<FileLine> fileLinesOf(std::string_view text);
/// Without the indentation that they share, and without blank lines at the end.
std::string unindented(std::span<const FileLine> lines);
/// Each line with its line end.
std::string indentedBlock(std::string_view text);

struct Section {
    /// What follows the ===.
    FileLine heading;
    std::vector<FileLine> lines;
};

/// The first has no heading. There are none if the file does not begin with `mark` and the version.
std::vector<Section> sectionsOf(std::string_view text, std::string_view mark, Diagnostics& diagnostics);
std::string markLine(std::string_view mark);

/// `name: value`, which goes on in the indented lines below.
struct Setting {
    std::string_view name;
    std::string value;
    Span span;
    std::vector<Span> valueLines;
};

/// Only those of `repeatable` may come twice.
std::vector<Setting> settingsOf(const Section& section, const std::vector<std::string_view>& names,
                                const std::vector<std::string_view>& repeatable, Diagnostics& diagnostics);
std::string settingText(std::string_view name, std::string_view value);

std::string commaList(std::span<const std::string_view> words);

} // namespace pw
