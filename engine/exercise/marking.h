#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace pw {

/// Something that an answer lacks or should not have, in translated plain text.
struct Mistake {
    QString what;
    QString why;
    /// Says that something is missing there, and not what. Empty if `what` gives none of the solution away.
    QString where;
    /// Where to look, as a hint.
    QString clue;
};

struct Marking {
    /// From 0 to 1, which only an answer without mistakes has.
    double credit = 0;
    bool isBlank = false;
    /// All that is there is right, and the one mistake says where to go on.
    bool isUnfinished = false;
    uint32_t mistakeCount = 0;
    /// The first few.
    std::vector<Mistake> mistakes;

    bool isRight() const { return !isBlank && mistakeCount == 0; }
};

/// Counts the facts of an answer. Its credit is the share of right ones among the right, missing and extra.
class Marker {
public:
    /// So many right facts came with the question, and earn nothing.
    explicit Marker(size_t given = 0) : m_given(given) {}

    void right(size_t facts = 1) { m_right += facts; }
    /// `describe` is called only for the first few.
    void wrong(const std::function<Mistake()>& describe, size_t facts = 1);
    void unreadable(std::string_view text, const QString& why);
    Marking finish() const;

private:
    size_t m_given;
    size_t m_right = 0;
    size_t m_wrong = 0;
    Marking m_marking;
};

} // namespace pw
