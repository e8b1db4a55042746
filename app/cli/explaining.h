#pragma once

#include "command.h"

#include <QJsonObject>

// The options of `check` that ask why: of conflicts, of precedence and of sets.
namespace pw::cli {

void addExplainingOptions(Command& command);

// These answer whichever were given. They throw `UsageError` or `FileError`.

void printExplanations(const Command& command, const std::shared_ptr<const Compilation>& compilation);
QJsonObject explanationsAsJson(const Command& command, const std::shared_ptr<const Compilation>& compilation);

} // namespace pw::cli
