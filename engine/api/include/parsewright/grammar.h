// Grammars and parsers at run time. See docs/library.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace parsewright {

struct Problem {
    bool isError;
    /// Stable: `unused-rule`.
    std::string code;
    /// Both count from 1. A column is one code point.
    uint32_t line;
    uint32_t column;
    std::string message;
};

/// `what()` is what the command line would print.
class GrammarError : public std::runtime_error {
public:
    explicit GrammarError(const std::string& report, std::vector<Problem> problems = {});
    const std::vector<Problem>& problems() const { return *m_problems; }

private:
    std::shared_ptr<const std::vector<Problem>> m_problems;
};

struct ParsedInput;

/// Cheap to copy. It keeps its tree and the input alive. A tree may be millions of levels deep.
class Node {
public:
    enum class Kind : uint8_t { Token, Node, List, Text, Null };

    Kind kind() const;
    /// A node's key or a token's type.
    std::string_view name() const;
    /// A constant's text, or else the part of the input that it covers.
    std::string_view text() const;
    /// Offsets of bytes in the input.
    size_t begin() const;
    size_t end() const;

    size_t size() const;
    /// Both throw `std::out_of_range`. The label is empty if the child has none.
    Node operator[](size_t position) const;
    std::string_view label(size_t position) const;

    /// On one line: `Add(Num("1"), Num("2"))`.
    std::string term() const;

private:
    friend class Grammar;
    Node(std::shared_ptr<const ParsedInput> parsed, uint32_t index);

    std::shared_ptr<const ParsedInput> m_parsed;
    uint32_t m_index;
};

struct Result {
    bool isAccepted;
    std::vector<Problem> problems;
    /// One if the input was accepted, or if the grammar's `error` rules got past its errors. Otherwise none.
    std::vector<Node> roots;
};

/// Immutable and cheap to copy. Threads may share it. Its host code is never run.
class Grammar {
public:
    /// The ending of `name` tells the format. `lexer` is the text of a Flex file. Throws `GrammarError`.
    static Grammar fromText(std::string text, const std::string& name = "grammar.pwg",
                            std::string lexer = {});
    static Grammar fromFile(const std::filesystem::path& path, const std::filesystem::path& lexer = {});

    std::vector<Problem> warnings() const;
    /// The input is UTF-8. Both throw `std::length_error` past the limit on its size.
    Result parse(std::string input) const;
    bool accepts(std::string_view input) const;

private:
    struct Engine;
    explicit Grammar(std::shared_ptr<const Engine> engine);

    std::shared_ptr<const Engine> m_engine;
};

} // namespace parsewright
