#include "export/export_choices.h"

namespace pw {

ExportChoices ExportChoices::of(const QJsonObject& record) {
    return {record[u"target"].toString(), record[u"folder"].toString(), record[u"actions"].toString(),
            record[u"main"].toBool(),     record[u"trace"].toBool(),    record[u"rules"].toBool(),
            record[u"yacc"].toBool()};
}

QJsonObject ExportChoices::toJson() const {
    return {{u"target"_qs, target}, {u"folder"_qs, folder},   {u"actions"_qs, actions},
            {u"main"_qs, withMain}, {u"trace"_qs, withTrace}, {u"rules"_qs, withRules},
            {u"yacc"_qs, asYacc}};
}

} // namespace pw
