#include "export/direct/direct_code.h"

#include "export/direct/parser_code.h"
#include "tables/tables.h"

namespace pw {
namespace {

/// A compiler's time grows faster than the size of a function.
constexpr uint32_t mostStates = 400;
constexpr size_t mostFunctionBytes = 300'000;

void addParsers(const Tables& tables, const direct::LrGraph& lr, const direct::ScannerCode& scanner,
                DirectShapes wish, DirectCode& code) {
    const auto function = [&](const direct::TreeCode& tree) {
        return direct::parserCode(tables, lr, scanner.groups, tree);
    };
    const std::string recognizer = function(direct::TreeCode());
    const std::string builder = function(*direct::concreteTreeCode(tables.view()));
    if (std::max(recognizer.size(), builder.size()) > mostFunctionBytes) {
        return;
    }
    code.parts.insert("DIRECT_PARSER");
    if (scanner.usesMap) {
        code.parts.insert("DIRECT_MAP");
    }
    code.pieces.push_back({"direct_nodes.h", scanner.lookahead + recognizer + builder});
    const std::unique_ptr<direct::TreeCode> shapes =
        wish == DirectShapes::Wanted ? direct::shapedTreeCode(lr, tables.view()) : nullptr;
    if (std::string shaper = shapes ? function(*shapes) : ""; shapes && shaper.size() <= mostFunctionBytes) {
        code.parts.insert("DIRECT_SHAPES");
        code.pieces.push_back({"direct_terms.h", std::move(shaper)});
    }
}

} // namespace

DirectCode directCode(const Compilation& compilation, const Tables& tables, DirectShapes shapes) {
    const pw_tables& view = tables.view();
    DirectCode code;
    if ((view.features & PW_LISTS_TOKENS) != 0) {
        return code;
    }
    const direct::ScannerCode scanner = direct::scannerCode(tables);
    if (!scanner.scanner.empty()) {
        code.parts.insert("DIRECT_SCANNER");
        code.pieces.push_back({"direct_bytes.h", scanner.scanner});
    }
    // The tables keep the parsers that fork or look past one token.
    if (compilation.lr && view.first_peek == UINT32_MAX && view.state_count <= mostStates) {
        if (const direct::LrGraph lr(*compilation.lr, view); !lr.mayReduceForever()) {
            addParsers(tables, lr, scanner, shapes, code);
        }
    }
    return code;
}

} // namespace pw
