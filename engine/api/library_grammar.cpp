#include "base/limits.h"
#include "diagnostics/wording.h"
#include "output/diagnostic_text.h"
#include "output/tree_text.h"
#include "parsewright/grammar.h"
#include "pipeline/compilation.h"
#include "run/parser.h"
#include "text/text_file.h"

#include <algorithm>
#include <utility>

namespace parsewright {

struct ParsedInput {
    std::string text;
    pw::Tree tree;
};

struct Grammar::Engine : pw::Parser {
    using Parser::Parser;
};

namespace {

std::vector<Problem> placedProblems(const pw::Diagnostics& diagnostics, const pw::Sources& sources) {
    std::vector<Problem> problems;
    for (const pw::Diagnostic& diagnostic : diagnostics) {
        const pw::Location place = sources.locate(diagnostic.span.begin);
        problems.push_back({diagnostic.severity == pw::Severity::Error, diagnostic.problem->code, place.line,
                            place.column, pw::messageWithNotes(diagnostic).toStdString()});
    }
    return problems;
}

void requireInputFits(std::string_view input) {
    if (input.size() > pw::limits::inputBytes) {
        throw std::length_error("the input is over " + std::to_string(pw::limits::inputBytes) + " bytes");
    }
}

std::string grammarTextIn(const std::filesystem::path& path) {
    try {
        return pw::readTextFile(QString::fromStdU16String(path.u16string()), pw::limits::grammarBytes).text;
    } catch (const pw::FileError& error) {
        throw GrammarError(error.message.toStdString());
    }
}

} // namespace

GrammarError::GrammarError(const std::string& report, std::vector<Problem> problems)
    : std::runtime_error(report), m_problems(std::make_shared<std::vector<Problem>>(std::move(problems))) {}

Node::Node(std::shared_ptr<const ParsedInput> parsed, uint32_t index)
    : m_parsed(std::move(parsed)), m_index(index) {}

Node::Kind Node::kind() const {
    switch (m_parsed->tree.kind(m_index)) {
    case pw::Tree::Kind::Token:
        return Kind::Token;
    case pw::Tree::Kind::Node:
        return Kind::Node;
    case pw::Tree::Kind::List:
        return Kind::List;
    case pw::Tree::Kind::Text:
        return Kind::Text;
    default:
        return Kind::Null;
    }
}

std::string_view Node::name() const {
    return kind() <= Kind::Node ? m_parsed->tree.name(m_index) : std::string_view();
}

std::string_view Node::text() const {
    return kind() == Kind::Text ? m_parsed->tree.text(m_index, m_parsed->text)
                                : std::string_view(m_parsed->text).substr(begin(), end() - begin());
}

size_t Node::begin() const {
    return m_parsed->tree.span(m_index).begin;
}

size_t Node::end() const {
    return m_parsed->tree.span(m_index).end;
}

size_t Node::size() const {
    return m_parsed->tree.children(m_index).size();
}

Node Node::operator[](size_t position) const {
    if (position >= size()) {
        throw std::out_of_range("the node has no child " + std::to_string(position));
    }
    return {m_parsed, m_parsed->tree.children(m_index)[position]};
}

std::string_view Node::label(size_t position) const {
    static_cast<void>((*this)[position]);
    return m_parsed->tree.label(m_index, static_cast<uint32_t>(position));
}

std::string Node::term() const {
    std::string term;
    pw::writeTerm(m_parsed->tree.below(m_index), m_parsed->text,
                  [&](std::string_view part) { term += part; });
    return term;
}

Grammar::Grammar(std::shared_ptr<const Engine> engine) : m_engine(std::move(engine)) {}

Grammar Grammar::fromText(std::string text, const std::string& name, std::string lexer) {
    const std::optional<pw::Format> format = pw::formatOfFile(name);
    if (!format) {
        throw GrammarError(name + " does not end as a grammar does: " + pw::grammarEndings());
    }
    if (std::max(text.size(), lexer.size()) > pw::limits::grammarBytes) {
        throw GrammarError(name + " is over " + std::to_string(pw::limits::grammarBytes) + " bytes");
    }
    pw::Request request{.format = *format, .grammar = {name, std::move(text)}};
    if (!lexer.empty()) {
        request.lexer = {"<lexer>", std::move(lexer)};
    }
    const auto compilation = pw::compile(std::move(request));
    if (compilation->diagnostics.hasErrors()) {
        std::string report;
        for (const pw::Diagnostic& diagnostic : compilation->diagnostics) {
            pw::writeDiagnostic(diagnostic, compilation->sources,
                                [&](std::string_view part) { report += part; });
        }
        throw GrammarError(report, placedProblems(compilation->diagnostics, compilation->sources));
    }
    return Grammar(std::make_shared<const Engine>(compilation));
}

Grammar Grammar::fromFile(const std::filesystem::path& path, const std::filesystem::path& lexer) {
    return fromText(grammarTextIn(path), QString::fromStdU16String(path.u16string()).toStdString(),
                    lexer.empty() ? "" : grammarTextIn(lexer));
}

std::vector<Problem> Grammar::warnings() const {
    return placedProblems(m_engine->compilation().diagnostics, m_engine->compilation().sources);
}

Result Grammar::parse(std::string input) const {
    requireInputFits(input);
    const pw::Run run = m_engine->parse(input);
    Result result{.isAccepted = !run.error};
    if (const pw::Diagnostics problems = run.problems(); !problems.empty()) {
        pw::Sources sources;
        sources.add({"", input});
        result.problems = placedProblems(problems, sources);
    }
    if (run.hasTree()) {
        const auto parsed = std::make_shared<const ParsedInput>(
            ParsedInput{std::move(input), m_engine->tree(run, pw::TreeKind::Shaped)});
        for (const pw::Tree::Node root : parsed->tree.roots()) {
            result.roots.push_back({parsed, root});
        }
    }
    return result;
}

bool Grammar::accepts(std::string_view input) const {
    requireInputFits(input);
    return !m_engine->recognize(input).error;
}

} // namespace parsewright
