#include "export/c_source.h"

#include "export/templates.h"
#include "tables/tables.h"

#define FMT_HEADER_ONLY
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

namespace pw {
namespace {

constexpr size_t lineWidth = 100;

/// Larger tables take so long to compile that the code beside them is to take little.
constexpr size_t mostCellsOfFullOptimisation = 200'000;
constexpr std::string_view lighterOptimisation =
    R"c(/* The tables are so large that GCC is asked to spend little time on the code. */
#if defined(__GNUC__) && !defined(__clang__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define PW_OPTIMIZE_LESS _Pragma("GCC push_options") _Pragma("GCC optimize(\"O1\")")
#define PW_OPTIMIZE_LEAST _Pragma("GCC push_options") _Pragma("GCC optimize(\"Og\")")
#define PW_OPTIMIZE_AS_BEFORE _Pragma("GCC pop_options")
#else
#define PW_OPTIMIZE_LESS
#define PW_OPTIMIZE_LEAST
#define PW_OPTIMIZE_AS_BEFORE
#endif

)c";

/// Whether a file of the runtime has a loop that scans, parses, shapes or rewrites.
bool isMachine(std::string_view file) {
    constexpr std::array beginnings{"dfa",      "fold_",  "glr",   "lr_driver", "matcher",
                                    "scanner.", "shaper", "terms", "top_down"};
    return std::ranges::any_of(beginnings, [&](std::string_view name) { return file.starts_with(name); });
}

void appendNumbers(std::string& text, const Cells& cells) {
    size_t lineStart = 0;
    for (const uint32_t cell : cells) {
        if (lineStart == 0 || text.size() - lineStart > lineWidth) {
            text += "\n    ";
            lineStart = text.size();
        }
        const fmt::format_int number(cell);
        text.append(number.data(), number.size()) += ',';
    }
}

/// Follows the runtime's includes, and settles its `#if PW_USES_` blocks, which do not nest.
class RuntimeJoiner {
public:
    explicit RuntimeJoiner(std::set<std::string> parts, bool optimisesLess = false)
        : m_parts(std::move(parts)), m_optimisesLess(optimisesLess) {}

    /// Returns what the file and its includes add to the files before it.
    std::string add(const std::string& file) {
        if (!m_added.insert(file).second) {
            return {};
        }
        constexpr std::string_view condition = "#if PW_USES_";
        const std::string text = bundledFile("runtime/" + file);
        std::string included;
        std::string own;
        bool isInBlock = false;
        bool isLeftOut = false;
        for (size_t at = 0; at < text.size();) {
            const std::string line = text.substr(at, text.find('\n', at) - at);
            at += line.size() + 1;
            if (line.starts_with(condition)) {
                isInBlock = true;
                isLeftOut = !m_parts.contains(line.substr(condition.size()));
            } else if (isInBlock && (line == "#endif" || isLeftOut)) {
                isInBlock = line != "#endif";
            } else if (line.starts_with("#include <")) {
                m_systemIncludes.insert(line + '\n');
            } else if (line.starts_with("#include \"")) {
                included += add(line.substr(line.find('"') + 1, line.rfind('"') - line.find('"') - 1));
            } else if (!line.empty() || !own.ends_with("\n\n")) {
                own += line + '\n';
            }
        }
        if (m_optimisesLess) {
            own = fmt::format("PW_OPTIMIZE_{}\n{}PW_OPTIMIZE_AS_BEFORE\n", isMachine(file) ? "LESS" : "LEAST",
                              own);
        }
        return included + own + '\n';
    }

    std::string systemIncludes() const { return fmt::format("{}", fmt::join(m_systemIncludes, "")); }

private:
    std::set<std::string> m_parts;
    bool m_optimisesLess;
    std::set<std::string> m_added;
    std::set<std::string> m_systemIncludes;
};

size_t cellCountOf(const Tables& tables) {
    size_t count = 0;
    for (const Tables::Array& array : tables.arrays()) {
        count += array.cells.size();
    }
    return count;
}

bool needsWideCells(const Tables* tables) {
    return std::ranges::any_of(tables->arrays(), [](const Tables::Array& array) {
        return std::ranges::any_of(array.cells, [](uint32_t cell) { return cell > UINT16_MAX; });
    });
}

} // namespace

std::string cTables(const Tables& tables, const Tables* outer) {
    std::string text;
    std::string fields;
    for (size_t number = 0; const Tables::Array& array : tables.arrays()) {
        if (!outer || outer->arrays()[number++].cells != array.cells) {
            text += cArray("pw_cell", array.name, array.cells);
        }
        fields += fmt::format("    pw_table_{},\n", array.name);
    }
    if (!outer || outer->nameText() != tables.nameText()) {
        text +=
            fmt::format("static const char pw_name_text[] =\n    {};\n\n", cCharacters(tables.nameText()));
    }
    return text +
           fmt::format("static const pw_tables pw_grammar = {{\n    {}U,\n{}    pw_name_text,\n}};\n\n",
                       fmt::join(tables.scalars(), "U, "), fields);
}

// C99 promises strings only up to a length.
std::string cCharacters(std::string_view text) {
    constexpr size_t longestString = 4095;
    if (text.size() < longestString) {
        return cStringLiteral(text);
    }
    std::string list = "{";
    for (size_t at = 0; at < text.size(); ++at) {
        const char character = text[at];
        const bool isPlain = character >= ' ' && character <= '~' && character != '\'' && character != '\\';
        list += isPlain ? std::string{'\'', character, '\''}
                        : fmt::format("'\\{:o}'", static_cast<unsigned char>(character));
        list += (at + 1) % (lineWidth / 4) == 0 ? ",\n     " : ",";
    }
    return list + '}';
}

std::string cArray(std::string_view type, std::string_view name, const std::vector<uint32_t>& numbers) {
    std::string text = fmt::format("static const {} pw_table_{}[] = {{", type, name);
    appendNumbers(text, numbers);
    // Neither language has empty arrays.
    return text.append(numbers.empty() ? "0" : "").append("\n};\n\n");
}

std::string cStringLiteral(std::string_view text) {
    std::string literal = "\"";
    size_t lineStart = 0;
    for (const char character : text) {
        if (literal.size() - lineStart > lineWidth) {
            literal += "\"\n    \"";
            lineStart = literal.size();
        }
        // Two question marks could begin a trigraph.
        if (character == '"' || character == '\\' || character == '?') {
            literal += {'\\', character};
        } else if (character >= ' ' && character <= '~') {
            literal += character;
        } else {
            literal += fmt::format("\\{:03o}", static_cast<unsigned char>(character));
        }
    }
    return literal + '"';
}

RuntimeSource joinRuntime(const Tables& tables, const std::vector<std::string>& files,
                          std::set<std::string> parts, const DirectCode& direct,
                          const std::vector<const Tables*>& others) {
    parts.merge(tables.runtimeParts());
    for (const Tables* other : others) {
        parts.merge(other->runtimeParts());
    }
    // FOLD adds names without end.
    const bool isWide =
        parts.contains("RULES") || needsWideCells(&tables) || std::ranges::any_of(others, needsWideCells);
    parts.insert(direct.parts.begin(), direct.parts.end());
    const bool isLarge = cellCountOf(tables) > mostCellsOfFullOptimisation;
    RuntimeJoiner joiner(std::move(parts), isLarge);
    // The machines come after the tables, so that the compiler knows what is in them.
    std::string code =
        fmt::format("#define PW_CELL {}\n#define PW_TABLES_OF(scanner) {}\n\n",
                    isWide ? "uint32_t" : "uint16_t", others.empty() ? "pw_grammar" : "(*(scanner)->tables)");
    code += isLarge ? lighterOptimisation : "";
    code += joiner.add("tables.h");
    code += cTables(tables);
    for (const DirectCode::Piece& piece : direct.pieces) {
        code += joiner.add(piece.header) + piece.code;
    }
    for (const std::string& file : files) {
        code += joiner.add(file);
    }
    return {joiner.systemIncludes(), code, isLarge};
}

RuntimeSource joinRuntime(const std::vector<std::string>& files) {
    RuntimeJoiner joiner({});
    std::string code;
    for (const std::string& file : files) {
        code += joiner.add(file);
    }
    return {joiner.systemIncludes(), code};
}

} // namespace pw
