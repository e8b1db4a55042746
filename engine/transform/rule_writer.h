#pragma once

#include "convert/pwg_names.h"
#include "readers/read_grammar.h"
#include "transform/draft.h"
#include "transform/file_layout.h"

#include <map>

namespace pw::transforming {

struct Style {
    Format format;
    /// `%prec` and the declarations of precedence are left out.
    bool dropsPrecedence = false;
    /// In a textbook grammar, blanks in one rule can change how the words of another are split. These write
    /// every rule with blanks, and with quotes too.
    bool respacesAll = false;
    bool quotesTerminals = false;
};

/// Writes a draft's rules in the notation and the manner of their file.
class RuleWriter {
public:
    RuleWriter(const Grammar& draft, const FileLayout& layout, Style style);

    std::string nameOf(RuleId rule) const;
    std::string textOf(const Alternative& alternative) const;
    /// The whole rule, laid out like `model`, whose alternatives bring the comments that follow them.
    std::string ruleText(RuleId rule, const Definition& model) const;
    /// The comments inside a definition that none of the kept alternatives takes along, each on a line.
    std::string commentLines(const Definition& definition, const Alternatives& kept) const;

private:
    /// The comments of a definition: by alternative, those that follow it; and the rest.
    struct Comments {
        std::map<uint32_t, Span> trailing;
        std::string lines;
    };

    Comments commentsOf(const Definition& definition, const Alternatives& kept) const;
    std::string symbolText(const Element& symbol) const;
    std::string editedText(const Alternative& alternative) const;
    std::string newText(const Alternative& alternative) const;
    std::string leadOf(RuleId rule, const Definition& model) const;
    /// A line end, and what goes before the bar or the semicolon on a line of its own.
    std::string lineBefore(char mark, const Definition& model, const std::string& lead) const;

    const Grammar& m_draft;
    const FileLayout& m_layout;
    Style m_style;
    convert::PwgNames m_pwgNames;
    /// How the file writes an empty alternative.
    std::string m_empty;
};

} // namespace pw::transforming
