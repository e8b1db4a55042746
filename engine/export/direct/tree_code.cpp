#include "export/direct/tree_code.h"

#include "export/direct/c_text.h"

namespace pw::direct {
namespace {

/// A symbol's value is the first node of its subtree.
class ConcreteTreeCode : public TreeCode {
public:
    explicit ConcreteTreeCode(uint32_t tokenCount) : m_tokenCount(tokenCount) {}

    Frame frame() const override {
        return {"pw_build_directly(pw_scanner* scanner, pw_nodes* nodes)",
                "pw_nodes built = *nodes;\nuint32_t kind = 0;\n(void)kind;\n",
                "return pw_finish_nodes(nodes, built.count, is_accepted);\n"};
    }

    bool hasSpans() const override { return true; }

    std::vector<std::string_view> fieldsOf(SymbolId /*symbol*/) const override { return {"value"}; }

    std::string shift() const override {
        return TreeCode::shift() + "last.value = built.count;\n" +
               addNode("look.kind", "last.begin", "last.end");
    }

    std::string announce(ProductionId production) const override {
        return fmt::format("kind = {};\n", m_tokenCount + indexOf(production));
    }

    std::string reduce(ProductionId /*production*/, const Operands& operands) const override {
        const std::string first = operands.entries.empty() ? "built.count" : operands.entries[0] + ".value";
        return (first == "last.value" ? "" : fmt::format("last.value = {};\n", first)) +
               addNode("kind", operands.begin, operands.end);
    }

private:
    static std::string addNode(std::string_view kind, std::string_view begin, std::string_view end) {
        return require(
            fmt::format("pw_add_directly(&built, nodes, {}, last.value, {}, {})", kind, begin, end));
    }

    uint32_t m_tokenCount;
};

} // namespace

TreeCode::Frame TreeCode::frame() const {
    return {"pw_recognize_directly(pw_scanner* scanner)", "", "return is_accepted;\n"};
}

std::string TreeCode::shift() const {
    return hasSpans() ? "last.begin = (uint32_t)look.begin;\nlast.end = (uint32_t)look.end;\n" : "";
}

std::unique_ptr<TreeCode> concreteTreeCode(const pw_tables& tables) {
    return std::make_unique<ConcreteTreeCode>(tables.token_count);
}

} // namespace pw::direct
