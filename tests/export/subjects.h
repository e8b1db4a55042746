#pragma once

#include "pipeline/compilation.h"

#include <QString>

namespace pw::test {

/// A grammar to export, with the inputs that come with it.
struct Subject {
    QString name;
    Request request;
    std::vector<std::string> inputs;
};

/// A few that between them reach every part of a runtime, with deep inputs and awkward names.
std::vector<Subject> machineSubjects();

/// The bundled examples, random grammars under each algorithm, and the corpus if it is there.
std::vector<Subject> otherSubjects();

} // namespace pw::test
