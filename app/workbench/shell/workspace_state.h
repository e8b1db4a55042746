#pragma once

#include "export/export_choices.h"
#include "grammar/algorithm.h"
#include "run/step_search.h"
#include "session/document.h"

#include <QJsonObject>
#include <QStringList>

namespace pw {

class Workspace;

struct DocumentState {
    /// The document's object name.
    QString role;
    QString name;
    QString path;
    MarkedEncoding encoding;
    /// The bytes before the user's changes. Null if they are to be read from the file.
    Snapshot saved;
    /// Null if there are no changes.
    Snapshot changed;

    bool operator==(const DocumentState&) const = default;
};

/// Enough to open a grammar again as it was. Any thread may use it.
struct WorkspaceState {
    /// The grammar is first.
    std::vector<DocumentState> documents;
    QStringList inputPaths;
    std::optional<Algorithm> algorithm;
    std::optional<uint32_t> lookahead;
    bool backtracks = false;
    std::string startRule;
    std::vector<Breakpoint> breakpoints;
    ExportChoices exportChoices;

    bool operator==(const WorkspaceState&) const = default;
};

enum class Changes : uint8_t { Kept, Dropped };

/// An input that was typed and has no file keeps its text either way.
WorkspaceState stateOf(Workspace& workspace, Changes changes);
QJsonObject toJson(const WorkspaceState& state);
WorkspaceState workspaceStateOf(const QJsonObject& record);

} // namespace pw
