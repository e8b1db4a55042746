#pragma once

#include "export/target.h"

#include <QString>

// Runs the programs of the user's machine.
namespace pw {

struct ToolRun {
    enum class Ending : uint8_t { Exited, NotFound, Crashed, TimedOut };

    Ending ending = Ending::Exited;
    int status = 0;
    std::string out;
    std::string error;

    bool hasSucceeded() const { return ending == Ending::Exited && status == 0; }
};

/// With no shell, and nothing on standard input. Waits for the end. Throws `Cancelled`, after stopping it.
ToolRun runTool(const CommandLine& command, const QString& folder, const Cancellation& cancellation,
                int mostSeconds = 1800);

} // namespace pw
