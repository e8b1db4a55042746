#pragma once

#include <QString>

#include <vector>

namespace pw {

/// Files of resources/examples.
struct Example {
    QString title;
    QString grammar;
    QString input;
    /// Empty if it has none.
    QString lexer;
    QString rules;
};

/// The first is what the workbench opens on.
std::vector<Example> examples();
/// What a new grammar of each format starts as. None has an input. The first is the default.
std::vector<Example> newGrammars();

} // namespace pw
