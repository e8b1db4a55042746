#include "panels/problems_model.h"

#include "diagnostics/wording.h"
#include "look/icons.h"
#include "look/text_look.h"
#include "pipeline/compilation.h"
#include "text/qt_strings.h"

namespace pw {

ProblemsModel::ProblemsModel() : ListModel({tr("Problem")}) {}

void ProblemsModel::setCompilation(std::shared_ptr<const Compilation> compilation) {
    beginResetModel();
    m_compilation = std::move(compilation);
    m_rows.clear();
    if (m_compilation) {
        for (const Diagnostic& diagnostic : m_compilation->diagnostics) {
            m_rows.push_back({&diagnostic, &diagnostic});
            for (const Remark& note : diagnostic.notes) {
                m_rows.push_back({&diagnostic, &note});
            }
        }
        std::ranges::stable_partition(m_rows,
                                      [](Row row) { return row.diagnostic->severity == Severity::Error; });
    }
    endResetModel();
}

const Replacement* ProblemsModel::fixAt(int row) const {
    const std::optional<Replacement>& fix = m_rows[row].diagnostic->fix;
    return fix ? &*fix : nullptr;
}

QVariant ProblemsModel::cell(int row, int /*column*/, int role) const {
    constexpr int mostCharacters = 400;
    const auto [diagnostic, remark] = m_rows[row];
    const Severity severity = remark == diagnostic ? diagnostic->severity : Severity::Note;
    switch (role) {
    case Qt::DisplayRole:
        return placeOf(remark->span) + u"  "_qs + shortened(messageOf(*remark), mostCharacters);
    case Qt::DecorationRole:
        return severityIcon(severity);
    case Qt::ToolTipRole:
        return plainToolTip(messageOf(*remark));
    case Qt::AccessibleDescriptionRole:
        return severityName(severity);
    default:
        return {};
    }
}

QString ProblemsModel::placeOf(Span span) const {
    const Location location = m_compilation->sources.locate(span.begin);
    const QString place = u"%1:%2"_qs.arg(location.line).arg(location.column);
    return location.file == 0 ? place
                              : toQString(m_compilation->sources.fileName(location.file)) + u':' + place;
}

} // namespace pw
