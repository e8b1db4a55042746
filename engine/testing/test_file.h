#pragma once

#include "diagnostics/diagnostic.h"
#include "grammar/algorithm.h"

#include <array>

namespace pw {

inline constexpr std::string_view testFileEnding = ".pwtest";

/// What a test expects. Spans index the test file.
struct Expected {
    enum class Kind : uint8_t { Accepted, Lexemes, Tree, Concrete, After, Value, Text, Error, Call };
    static constexpr std::array<std::string_view, 9> keywords{
        "accepted", "tokens", "tree", "concrete", "after", "value", "text", "error", "call"};

    Kind kind = Kind::Accepted;
    /// The name of a pass, or a call.
    std::string argument;
    uint32_t argumentBegin = 0;
    /// The lines below its heading, without blanks around them and without comments.
    std::vector<std::string> lines;
    /// The bytes that the lines of a Text stand for.
    std::optional<std::string> text;
    /// The heading, without its line end. Of a test that expects nothing: empty, at the end of its input.
    Span heading;
    /// From the end of the heading to the end of the last line.
    Span body;

    bool needsRules() const {
        return kind == Kind::After || kind == Kind::Value || kind == Kind::Text || kind == Kind::Call;
    }
    bool isOfAllPasses() const {
        return kind == Kind::Accepted || kind == Kind::Value || kind == Kind::Text || kind == Kind::Error;
    }
};

struct TestSetting {
    /// Empty if it is not set.
    std::string value;
    Span span;
};

struct TestCase {
    std::string name;
    Span heading;
    /// In place of the file's.
    TestSetting start;
    /// Absent in a test of calls alone.
    std::optional<std::string> input;
    /// At least one.
    std::vector<Expected> expectations;
    /// Whether the reader found no fault in it.
    bool isSound = true;

    struct InputLine {
        /// In the input.
        uint32_t offset;
        /// In the test file.
        Span span;
        bool isQuoted;
    };
    std::vector<InputLine> inputLines;

    /// Where in the test file a span of the input begins. It is cut at the end of that line.
    Span placeOf(Span inInput) const;
};

/// docs/testing.md describes the format.
struct TestFile {
    /// Paths are relative to the test file.
    TestSetting grammar;
    TestSetting lexer;
    TestSetting rules;
    TestSetting start;
    std::optional<Algorithm> algorithm;
    std::optional<uint32_t> lookahead;
    bool backtracks = false;
    bool hasSoundSettings = true;

    std::vector<TestCase> tests;
    Diagnostics diagnostics;
};

/// Reports every fault, and gives what it could read.
TestFile readTestFile(std::string_view text);

} // namespace pw
