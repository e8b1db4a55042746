#pragma once

#include <QStringList>

namespace pw::test {

/// A piece of code on a page of the manual. docs/building.md says how each kind is written.
struct Example {
    enum class Kind {
        Fenced,
        /// An indented line after `$`.
        Command,
        /// An indented block with no `$`.
        Synopsis,
    };

    Kind kind;
    /// Counts from 1.
    int line;
    QString text;
    /// The words after a fence.
    QString language;
    QString file;
    /// What a command is shown to print.
    QStringList output;

    /// Whether `output` is all of it, but for what a line of `...` leaves out.
    bool shows(const QString& printed) const;
};

QList<Example> examplesIn(const QString& markdown);

} // namespace pw::test
