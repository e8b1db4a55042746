#pragma once

#include "readers/read_grammar.h"

#include <QStringList>

#include <random>

namespace pw::test {

/// A grammar as read, in forms that tests can compare as text.
struct Reading {
    Reading(Format format, std::string text, std::optional<std::string> lexer = {});

    /// `a: x=B 'c'? -> N(x) | %empty; b: ...`, with tokens by name and actions as `{}`.
    QString rules() const;
    QString tokens() const;
    /// `line:column code` for each diagnostic, between commas.
    QString problems() const;
    /// The first file with every fix applied.
    std::string fixed() const;

    Sources sources;
    Diagnostics diagnostics;
    Grammar grammar;
};

/// The tokens of `input` as `NAME:text`, then `!` and the offset if lexing fails.
QString tokensOf(Format format, std::string grammar, std::optional<std::string> lexer, std::string_view input,
                 std::optional<std::string> answers = {});

/// Runs a program to its end. Gives its standard output, or nothing if it fails.
std::optional<QByteArray> outputOf(const QString& program, const QStringList& arguments,
                                   const QString& directory);

/// Gives the same choices with every standard library.
class Chooser {
public:
    explicit Chooser(uint32_t seed) : m_engine(seed) {}

    size_t below(size_t limit) { return m_engine() % limit; }
    std::string oneOf(std::initializer_list<std::string_view> texts) {
        return std::string(texts.begin()[below(texts.size())]);
    }

    /// Up to `most` choices, joined.
    std::string several(size_t most, std::initializer_list<std::string_view> texts) {
        std::string text;
        for (size_t count = 1 + below(most); count > 0; --count) {
            text += oneOf(texts);
        }
        return text;
    }

    /// A regular expression of atoms, groups that begin with one of `openers`, choices and repeats.
    std::string regex(int depth, std::initializer_list<std::string_view> atoms,
                      std::initializer_list<std::string_view> openers);

private:
    std::mt19937 m_engine;
};

} // namespace pw::test
