#pragma once

#include "diagnostics/diagnostic.h"
#include "grammar/algorithm.h"

// The two text formats that docs/exercises.md describes. Spans index the file that was read.
namespace pw {

inline constexpr std::string_view exerciseEnding = ".pwexercise";
inline constexpr std::string_view answersEnding = ".pwanswers";
inline constexpr uint32_t mostExerciseBytes = 1U << 20;

inline constexpr std::array exerciseMethods{Algorithm::Ll, Algorithm::Lr0, Algorithm::Slr, Algorithm::Lalr,
                                            Algorithm::CanonicalLr};

struct Question {
    enum class Kind : uint8_t { Nullable, First, Follow, Closure, Goto, States, Row, Table, Actions, Write };
    static constexpr std::array<std::string_view, 10> keywords{
        "nullable", "first", "follow", "closure", "goto", "states", "row", "table", "actions", "write"};

    Kind kind = Kind::Nullable;
    /// Of a grammar to write, the class that it must be in.
    std::optional<Algorithm> method;
    /// The rules that are asked about, the symbols that lead to a state, an input, or a name.
    std::string argument;
    uint32_t points = 1;
    /// The teacher's own words.
    std::string text;
    std::vector<std::string> hints;

    // Of a grammar to write.
    std::vector<std::string> accepted;
    std::vector<std::string> rejected;
    std::string draft;
    std::string solution;

    Span span;

    /// By which an answer names it: `lalr closure E +`.
    std::string heading() const;
    bool isAboutSets() const { return kind <= Kind::Follow; }
    bool isAboutItems() const { return kind >= Kind::Closure && kind <= Kind::States; }
};

struct Withheld {
    bool hints = false;
    bool solution = false;
    bool panels = false;
    bool feedback = false;
};

struct Exercise {
    std::string title;
    std::string text;
    /// The ending of a grammar file, without its dot.
    std::string format = "bnf";
    std::string grammar;
    std::string lexer;
    std::string startRule;
    Withheld withheld;
    std::vector<Question> questions;
    /// Where each line of `grammar` is written.
    std::vector<Span> grammarLines;
};

struct Answer {
    std::string heading;
    std::string text;
    Span span;
};

struct Answers {
    /// The exercise's title.
    std::string exercise;
    std::string student;
    std::vector<Answer> all;

    /// Empty if there is none.
    std::string_view to(std::string_view heading) const;
    void set(const std::string& heading, std::string text);
};

// The readers report every fault, and give what they could read.

Exercise readExercise(std::string_view text, Diagnostics& diagnostics);
/// Absent if it is no file of answers at all.
std::optional<Answers> readAnswers(std::string_view text, Diagnostics& diagnostics);

std::string exerciseText(const Exercise& exercise);
std::string answersText(const Answers& answers);

} // namespace pw
