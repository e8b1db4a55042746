#include "shell/workspace_state.h"

#include "shell/workspace.h"
#include "text/qt_strings.h"

#include <QJsonArray>

namespace pw {
namespace {

/// In Base64, because the bytes need not be valid UTF-8.
QJsonValue toJson(const Snapshot& bytes) {
    return bytes ? QJsonValue(QLatin1String(QByteArray::fromStdString(*bytes).toBase64())) : QJsonValue();
}

Snapshot snapshotOf(const QJsonValue& value) {
    return value.isString() ? std::make_shared<const std::string>(
                                  QByteArray::fromBase64(value.toString().toLatin1()).toStdString())
                            : nullptr;
}

QJsonObject toJson(const DocumentState& state) {
    return {{u"role"_qs, state.role},
            {u"name"_qs, state.name},
            {u"path"_qs, state.path},
            {u"encoding"_qs,
             QLatin1String(state.encoding ? QStringConverter::nameForEncoding(*state.encoding) : "")},
            {u"saved"_qs, toJson(state.saved)},
            {u"changed"_qs, toJson(state.changed)}};
}

DocumentState documentStateOf(const QJsonObject& record) {
    return {.role = record[u"role"].toString(),
            .name = record[u"name"].toString(),
            .path = record[u"path"].toString(),
            .encoding = QStringConverter::encodingForName(qPrintable(record[u"encoding"].toString())),
            .saved = snapshotOf(record[u"saved"]),
            .changed = snapshotOf(record[u"changed"])};
}

} // namespace

WorkspaceState stateOf(Workspace& workspace, Changes changes) {
    Session& session = workspace.session();
    WorkspaceState state{.inputPaths = workspace.inputPaths(),
                         .algorithm = session.algorithm(),
                         .lookahead = session.lookahead(),
                         .backtracks = session.backtracks(),
                         .startRule = session.startRule(),
                         .breakpoints = workspace.playback().breakpoints(),
                         .exportChoices = workspace.exportChoices()};
    for (const Document* document : workspace.documents()) {
        const bool hasFile = !document->path().isEmpty();
        const bool keepsChanges =
            document->isModified() && (changes == Changes::Kept || session.isTypedInput(*document));
        if (keepsChanges || !document->name().isEmpty()) {
            state.documents.push_back({document->objectName(), document->name(), document->path(),
                                       document->encoding(),
                                       keepsChanges || !hasFile ? document->saved() : nullptr,
                                       keepsChanges ? document->snapshot() : nullptr});
        }
    }
    return state;
}

QJsonObject toJson(const WorkspaceState& state) {
    QJsonArray documents;
    for (const DocumentState& document : state.documents) {
        documents << toJson(document);
    }
    QJsonArray breakpoints;
    for (const Breakpoint& one : state.breakpoints) {
        breakpoints << QJsonArray{static_cast<int>(one.kind), toQString(one.name), qint64{one.number}};
    }
    return {{u"documents"_qs, documents},
            {u"breakpoints"_qs, breakpoints},
            {u"inputs"_qs, QJsonArray::fromStringList(state.inputPaths)},
            {u"algorithm"_qs, state.algorithm ? toQString(nameOf(*state.algorithm).option) : QString()},
            {u"lookahead"_qs, static_cast<int>(state.lookahead.value_or(0))},
            {u"backtracks"_qs, state.backtracks},
            {u"startRule"_qs, toQString(state.startRule)},
            {u"export"_qs, state.exportChoices.toJson()}};
}

WorkspaceState workspaceStateOf(const QJsonObject& record) {
    WorkspaceState state{.inputPaths = record[u"inputs"].toVariant().toStringList(),
                         .backtracks = record[u"backtracks"].toBool(),
                         .startRule = record[u"startRule"].toString().toStdString(),
                         .exportChoices = ExportChoices::of(record[u"export"].toObject())};
    for (const auto& document : record[u"documents"].toArray()) {
        state.documents.push_back(documentStateOf(document.toObject()));
    }
    for (const auto& entry : record[u"breakpoints"].toArray()) {
        const QJsonArray one = entry.toArray();
        const int kind = std::clamp(one[0].toInt(), 0, static_cast<int>(Breakpoint::Kind::Rewrite));
        state.breakpoints.push_back({static_cast<Breakpoint::Kind>(kind), one[1].toString().toStdString(),
                                     static_cast<uint32_t>(one[2].toInteger())});
    }
    for (const AlgorithmName& name : algorithmNames) {
        if (record[u"algorithm"].toString() == toQString(name.option)) {
            state.algorithm = name.algorithm;
        }
    }
    if (const int lookahead = record[u"lookahead"].toInt(); lookahead > 0) {
        state.lookahead = lookahead;
    }
    return state;
}

} // namespace pw
