#include "fold/spaces.h"

#include <algorithm>
#include <set>

namespace pw::fold {
namespace {

using enum Space::Kind;

/// The column to look at is the last.
using Row = std::vector<const Space*>;
/// Examples for the columns, in the same order.
using Witness = std::optional<std::vector<std::string>>;

struct OutOfWork {};

const Space anything;

Space treeSpace(std::string name, std::vector<Space> parts) {
    static const auto family = std::make_shared<const std::vector<Space::Sibling>>(
        std::vector<Space::Sibling>{{"_node", 2}, {"_leaf", 2}, {"_list", 1}, {"null", 0}});
    return {Constructor, std::move(name), family, std::move(parts)};
}

/// One way that the values of a column can begin.
struct Head {
    std::string name;
    size_t arity;
    bool isSequence = false;
    /// Then it stands for the longer ones too.
    bool isLongest = false;
    std::set<std::string> labels;
};

void addWithoutChoices(Row row, std::vector<Row>& rows) {
    if (row.back()->kind != Either) {
        rows.push_back(std::move(row));
        return;
    }
    for (const Space& choice : row.back()->parts) {
        Row one = row;
        one.back() = &choice;
        addWithoutChoices(std::move(one), rows);
    }
}

bool fits(const Space& space, const Head& head) {
    if (space.kind == Sequence) {
        return space.rest ? space.parts.size() <= head.arity : space.parts.size() == head.arity;
    }
    return space.kind == Any || space.name == head.name;
}

/// With the parts of its last column in that one's place.
Row opened(Row row, const Head& head) {
    const Space& space = *row.back();
    row.pop_back();
    for (const std::string& label : head.labels) {
        const auto found = space.labelled.find(label);
        row.push_back(found == space.labelled.end() ? &anything : &found->second);
    }
    const size_t gap = head.arity - space.parts.size();
    const size_t rest = space.rest.value_or(0);
    for (size_t i = head.arity; i-- > 0;) {
        row.push_back(i < rest ? &space.parts[i] : i < rest + gap ? &anything : &space.parts[i - gap]);
    }
    return row;
}

void close(std::vector<std::string>& examples, const Head& head) {
    std::string parts;
    for (size_t i = 0; i < head.arity; ++i, examples.pop_back()) {
        parts += (i > 0 ? ", " : "") + examples.back();
    }
    examples.resize(examples.size() - head.labels.size());
    if (head.isSequence) {
        examples.push_back('[' + parts + (!head.isLongest ? "]" : head.arity > 0 ? ", ..]" : "..]"));
    } else {
        examples.push_back(head.name.starts_with('_') ? "_"
                           : head.arity > 0           ? head.name + '(' + parts + ')'
                                                      : head.name);
    }
}

std::vector<Head> lengthsIn(const Row& column) {
    size_t longest = 0;
    size_t before = 0;
    size_t after = 0;
    for (const Space* space : column) {
        if (space->rest) {
            before = std::max(before, *space->rest);
            after = std::max(after, space->parts.size() - *space->rest);
        } else if (space->kind == Sequence) {
            longest = std::max(longest, space->parts.size() + 1);
        }
    }
    longest = std::max(longest, before + after);
    std::vector<Head> heads;
    for (size_t length = 0; length <= longest; ++length) {
        heads.push_back({{}, length, true, length == longest});
    }
    return heads;
}

/// Those that tell apart the values of a column, whose first entry is the wanted one. None if only wildcards
/// matter.
std::vector<Head> headsIn(const Row& column) {
    const auto sample = std::ranges::find_if(column, [](const Space* space) { return space->kind != Any; });
    if (sample == column.end()) {
        return {};
    }
    if ((*sample)->kind == Sequence) {
        return lengthsIn(column);
    }
    std::vector<Head> heads;
    if (sample == column.begin()) {
        heads.push_back({(*sample)->name, (*sample)->parts.size()});
    } else if ((*sample)->family) {
        for (const Space::Sibling& sibling : *(*sample)->family) {
            heads.push_back({sibling.name, sibling.arity});
        }
    }
    for (Head& head : heads) {
        for (const Space* space : column) {
            for (auto label = space->labelled.begin(); label != space->labelled.end() && fits(*space, head);
                 ++label) {
                head.labels.insert(label->first);
            }
        }
    }
    return heads;
}

class Search {
public:
    explicit Search(int64_t& work) : m_work(work) {}

    Witness missing(const std::vector<Row>& rows, const Row& wanted, uint32_t depth) {
        constexpr uint32_t deepest = 1000;
        m_work -= static_cast<int64_t>((rows.size() + 1) * (wanted.size() + 1));
        if (m_work < 0 || depth > deepest) {
            throw OutOfWork{};
        }
        if (rows.empty() || wanted.empty()) {
            return rows.empty() ? Witness(std::in_place, wanted.size(), "_") : std::nullopt;
        }
        std::vector<Row> plainRows;
        for (const Row& row : rows) {
            addWithoutChoices(row, plainRows);
        }
        std::vector<Row> choices;
        addWithoutChoices(wanted, choices);
        for (const Row& choice : choices) {
            if (Witness witness = missingByHead(plainRows, choice, depth)) {
                return witness;
            }
        }
        return std::nullopt;
    }

private:
    Witness missingByHead(const std::vector<Row>& rows, const Row& wanted, uint32_t depth) {
        Row column{wanted.back()};
        for (const Row& row : rows) {
            column.push_back(row.back());
        }
        std::vector<Head> heads = headsIn(column);
        if (heads.empty()) {
            heads.push_back({"_", 0});
        }
        for (const Head& head : heads) {
            if (!fits(*wanted.back(), head)) {
                continue;
            }
            std::vector<Row> fitting;
            for (const Row& row : rows) {
                if (fits(*row.back(), head)) {
                    fitting.push_back(opened(row, head));
                }
            }
            if (Witness witness = missing(fitting, opened(wanted, head), depth + 1)) {
                close(*witness, head);
                return witness;
            }
        }
        return std::nullopt;
    }

    int64_t& m_work;
};

} // namespace

Space constantSpace(std::string name) {
    return {Constructor, '=' + std::move(name)};
}

Space boolSpace(bool value) {
    static const auto family = std::make_shared<const std::vector<Space::Sibling>>(
        std::vector<Space::Sibling>{{"false", 0}, {"true", 0}});
    return {Constructor, (*family)[value].name, family};
}

Space nodeSpace(Space key, Space children) {
    return treeSpace("_node", {std::move(key), std::move(children)});
}

Space leafSpace(Space type, Space text) {
    return treeSpace("_leaf", {std::move(type), std::move(text)});
}

Space treeListSpace(Space members) {
    return treeSpace("_list", {std::move(members)});
}

Space nullSpace() {
    return treeSpace("null", {});
}

Coverage covers(const std::vector<const Space*>& earlier, const Space& wanted, int64_t& work) {
    if (work < 0) {
        return {Coverage::Answer::TooHard};
    }
    std::vector<Row> rows;
    rows.reserve(earlier.size());
    for (const Space* space : earlier) {
        rows.push_back({space});
    }
    try {
        const Witness witness = Search(work).missing(rows, {&wanted}, 0);
        return witness ? Coverage{Coverage::Answer::Missing, witness->back()}
                       : Coverage{Coverage::Answer::Covered};
    } catch (const OutOfWork&) {
        return {Coverage::Answer::TooHard};
    }
}

} // namespace pw::fold
