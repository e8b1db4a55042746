#include "fold/value_text.h"

#include "output/tree_text.h"
#include "runtime/fold_decimals.h"
#include "runtime/fold_pass.h"
#include "text/utf8.h"

#include <utility>

namespace pw::fold {
namespace {

std::string_view viewOf(pw_view bytes) {
    return {bytes.data, bytes.size};
}

class ValuePrinter {
public:
    ValuePrinter(const Program& program, pw_fold& machine) : m_program(program), m_machine(&machine) {}

    std::string print(pw_bits value, Type type, size_t longest) {
        for (open(value, type); !m_open.empty() && m_text.size() <= longest;) {
            Parent& parent = m_open.back();
            if (parent.next == parent.count) {
                m_text += parent.closer;
                m_open.pop_back();
            } else {
                m_text += parent.next > 0 ? ", " : "";
                openMember(parent.value, parent.type, parent.next++);
            }
        }
        return m_text.size() <= longest
                   ? m_text
                   : m_text.substr(0, wholeCharacters(m_text, {0, static_cast<uint32_t>(longest)}).end) + "…";
    }

private:
    struct Parent {
        pw_bits value;
        Type type;
        uint32_t count;
        char closer;
        uint32_t next = 0;
    };

    const Constructor& constructorOf(pw_bits value, Type type) const {
        return m_program.dataTypes[type.data].constructors[pw_tag(value)];
    }

    void openParent(pw_bits value, Type type, size_t count, std::string_view brackets) {
        m_text += brackets[0];
        m_open.push_back({value, type, static_cast<uint32_t>(count), brackets[1]});
    }

    void openMember(pw_bits parent, Type type, uint32_t position) {
        if (type.isList()) {
            open(pw_members(parent)[position], type.member());
        } else if (type == treeType) {
            if (const uint32_t label =
                    pw_label_at(&m_machine->terms, pw_term_of(m_machine, parent)->first_child + position)) {
                m_text.append(viewOf(pw_name_bytes(m_machine, label))) += '=';
            }
            open(pw_child(m_machine, parent, position), type);
        } else {
            const Constructor& constructor = constructorOf(parent, type);
            open(pw_field(parent, constructor.slotOf(position)), constructor.fields[position]);
        }
    }

    void open(pw_bits value, Type type) {
        if (type.isList()) {
            openParent(value, type, pw_length(value), "[]");
        } else if (type == treeType) {
            openTree(value);
        } else if (type.base == Type::Base::Data) {
            const Constructor& constructor = constructorOf(value, type);
            m_text += constructor.name;
            if (!constructor.fields.empty()) {
                openParent(value, type, constructor.fields.size(), "()");
            }
        } else {
            m_text += plainText(value, type);
        }
    }

    void openTree(pw_bits tree) {
        const pw_term* term = pw_term_of(m_machine, tree);
        if (pw_is_leaf(m_machine, tree)) {
            m_text += pw::quoted(viewOf(pw_leaf_bytes(m_machine, term)));
        } else if (term->kind == PW_NULL) {
            m_text += "null";
        } else {
            m_text += term->kind == PW_NODE     ? viewOf(pw_name_bytes(m_machine, term->name))
                      : term->kind == PW_SPLICE ? "splice"
                                                : "";
            openParent(tree, treeType, term->child_count, term->kind == PW_LIST ? "[]" : "()");
        }
    }

    std::string plainText(pw_bits value, Type type) {
        switch (type.base) {
        case Type::Base::Bool:
            return value ? "true" : "false";
        case Type::Base::Int:
            return std::to_string(static_cast<int64_t>(value));
        case Type::Base::Word:
            return std::to_string(value);
        case Type::Base::Text:
            return pw::quoted(viewOf(pw_bytes_of(value)));
        case Type::Base::Float: {
            // Showing a value is none of the rules' work.
            const int64_t work = std::exchange(m_machine->work, INT64_MAX);
            const pw_bits spelled = pw_text_of_float(m_machine, value);
            std::string text(viewOf(pw_bytes_of(spelled)));
            pw_let_go(m_machine, spelled);
            m_machine->work = work;
            return text;
        }
        default:
            return {};
        }
    }

    const Program& m_program;
    pw_fold* m_machine;
    std::vector<Parent> m_open;
    std::string m_text;
};

} // namespace

std::string textOf(pw_bits value, Type type, const Program& program, pw_fold& machine, size_t longest) {
    return ValuePrinter(program, machine).print(value, type, longest);
}

std::string textOf(const Variable& variable, const Program& program, pw_fold& machine, size_t longest) {
    if (!variable.isMap) {
        return textOf(machine.variables.items[variable.number], variable.type, program, machine, longest);
    }
    const pw_scoped_map& map = machine.maps[variable.number];
    std::string text = "{";
    for (uint32_t entry = 0, scope = 0; text.size() <= longest;) {
        if (scope < map.scopes.count && map.scopes.items[scope] == entry) {
            text += "} {";
            ++scope;
        } else if (entry == map.count) {
            return text + '}';
        } else {
            text += text.ends_with('{') ? "" : ", ";
            text += textOf(map.items[entry].key, textType, program, machine, longest) + ": ";
            text += textOf(map.items[entry++].value, variable.type, program, machine, longest);
        }
    }
    return text + "…";
}

} // namespace pw::fold
