#include "testing/test_list.h"

#include "diagnostics/wording.h"
#include "fold/rules.h"
#include "look/icons.h"
#include "look/text_look.h"
#include "text/qt_strings.h"

#include <QFileInfo>

namespace pw {
namespace {

constexpr uint32_t mostShownBytes = 200;

QString excerptOf(const Diagnostic& missed, const Sources& sources) {
    return toQString(missed.arguments.front()) + u": "_qs +
           toQString(sources.text(missed.span).substr(0, mostShownBytes)).simplified();
}

} // namespace

TestList::TestList() : ListModel(QStringList() << tr("Test") << tr("Result")) {}

void TestList::setReport(std::shared_ptr<const TestReport> report) {
    beginResetModel();
    m_report = std::move(report);
    m_rows.clear();
    if (m_report) {
        for (const Diagnostic& fault : m_report->file.diagnostics) {
            m_rows.push_back({.kind = Row::Kind::Fault, .diagnostic = fault});
        }
        for (uint32_t test = 0; test < m_report->results.size(); ++test) {
            m_rows.push_back({.kind = Row::Kind::Test, .test = test});
        }
    }
    if (m_report && m_report->coverage && !m_report->results.empty()) {
        for (Diagnostic& missed : missedProductions(*m_report->compilation, *m_report->coverage)) {
            m_rows.push_back({.kind = Row::Kind::Production, .diagnostic = std::move(missed)});
        }
    }
    if (m_report && m_report->rules && !m_report->results.empty()) {
        for (Diagnostic& missed : missedRules(*m_report->rules, m_report->haveFired)) {
            m_rows.push_back({.kind = Row::Kind::Rule, .diagnostic = std::move(missed)});
        }
    }
    endResetModel();
}

QString TestList::nameOf(const Row& row) const {
    switch (row.kind) {
    case Row::Kind::Fault: {
        const Location place = m_report->sources.locate(row.diagnostic.span.begin);
        const QString file = QFileInfo(toQString(m_report->sources.fileName(place.file))).fileName();
        return u"%1:%2: %3"_qs.arg(file, QString::number(place.line), messageOf(row.diagnostic));
    }
    case Row::Kind::Production:
        return excerptOf(row.diagnostic, m_report->compilation->sources);
    case Row::Kind::Rule:
        return excerptOf(row.diagnostic, m_report->rules->sources);
    case Row::Kind::Test:
        break;
    }
    const std::string& name = m_report->file.tests[row.test].name;
    return name.empty() ? tr("(no name)") : toQString(name);
}

QString TestList::verdictOf(const Row& row) const {
    if (row.kind != Row::Kind::Test) {
        return row.kind == Row::Kind::Fault ? tr("error") : tr("untested");
    }
    const TestResult& result = m_report->results[row.test];
    return result.passes() ? tr("passes") : result.hasRun ? tr("fails") : tr("not run");
}

QIcon TestList::iconOf(const Row& row) const {
    if (row.kind != Row::Kind::Test) {
        return severityIcon(row.diagnostic.severity);
    }
    const TestResult& result = m_report->results[row.test];
    return result.passes() ? icon("pass") : severityIcon(result.hasRun ? Severity::Error : Severity::Note);
}

QVariant TestList::cell(int row, int column, int role) const {
    const Row& one = m_rows[static_cast<size_t>(row)];
    if (role == Qt::DisplayRole) {
        return column == 0 ? nameOf(one) : verdictOf(one);
    }
    if (role == Qt::ToolTipRole) {
        return plainToolTip(nameOf(one));
    }
    return role == Qt::DecorationRole && column == 0 ? iconOf(one) : QVariant();
}

} // namespace pw
