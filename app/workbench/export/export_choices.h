#pragma once

#include <QJsonObject>

namespace pw {

/// What the Export dialog remembers of a grammar's last export.
struct ExportChoices {
    QString target;
    /// Empty before the first export.
    QString folder;
    QString actions;
    bool withMain = false;
    bool withTrace = false;
    bool withRules = false;
    bool asYacc = false;

    static ExportChoices of(const QJsonObject& record);
    QJsonObject toJson() const;
    bool operator==(const ExportChoices&) const = default;
};

} // namespace pw
