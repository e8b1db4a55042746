#include "teaching/transform_dialog.h"

#include "conflicts/remark_list.h"
#include "diagnostics/wording.h"
#include "look/icons.h"
#include "look/text_look.h"
#include "output/summary.h"
#include "session/session.h"
#include "testing/diff_view.h"
#include "text/qt_strings.h"
#include "transform/edit_diff.h"
#include "transform/transformation.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace pw {
namespace {

/// In the order of `transformationNames`.
QStringList transformationTitles() {
    return {TransformDialog::tr("Remove Left Recursion"),      TransformDialog::tr("Left-Factor"),
            TransformDialog::tr("Remove Useless Symbols"),     TransformDialog::tr("Remove Empty Rules"),
            TransformDialog::tr("Remove Unit Rules"),          TransformDialog::tr("Expand EBNF"),
            TransformDialog::tr("Turn Precedence into Layers")};
}

std::vector<DiffView::Section> sectionsOf(const Transformed& result) {
    constexpr size_t mostLines = 2000;
    const Sources& sources = result.before->sources;
    std::vector<DiffView::Section> sections;
    size_t room = mostLines;
    for (Hunk& hunk : hunksOf(sources.text(sources.fileSpan(0)), result.edits)) {
        hunk.lines.resize(std::min(hunk.lines.size(), room));
        room -= hunk.lines.size();
        sections.push_back({TransformDialog::tr("Line %L1").arg(hunk.line), std::move(hunk.lines)});
        if (room == 0) {
            sections.push_back({TransformDialog::tr("Only the first %L1 lines are shown.").arg(mostLines)});
            break;
        }
    }
    return sections;
}

QString stateOf(const Compilation& compilation) {
    const auto error = std::ranges::find(compilation.diagnostics, Severity::Error, &Diagnostic::severity);
    return compilation.analysis() != nullptr ? summaryOf(compilation) : messageOf(*error);
}

} // namespace

void TransformDialog::addCommands(QMenu& menu, QWidget& window, const std::function<Session&()>& current) {
    int kind = 0;
    for (const QString& title : transformationTitles()) {
        menu.addAction(title + u'…', &window,
                       [&window, current, kind] { (new TransformDialog(window, current(), kind))->open(); })
            ->setObjectName(u"transform-"_qs + toQString(transformationNames[kind].option));
        ++kind;
    }
}

TransformDialog::TransformDialog(QWidget& parent, Session& session, int kind)
    : QDialog(&parent), m_session(session), m_kind(new QComboBox),
      m_outcome(makePlainLabel("transformOutcome")), m_diff(new DiffView),
      m_remarks(new RemarkList(session, "transformRemarks", tr("What is lost"))) {
    setObjectName("transformDialog");
    setWindowTitle(tr("Transform %1").arg(session.grammar().name()));
    setAttribute(Qt::WA_DeleteOnClose);
    m_kind->setObjectName("transformation");
    m_kind->setAccessibleName(tr("Transformation"));
    m_kind->addItems(transformationTitles());
    m_kind->setCurrentIndex(kind);
    m_diff->setObjectName("transformDiff");
    m_diff->setAccessibleName(tr("Changes"));
    m_diff->setFrameShape(QFrame::StyledPanel);
    m_remarks->setFrameShape(QFrame::StyledPanel);
    m_remarks->setRootIsDecorated(false);
    m_remarks->setMaximumHeight(8 * fontMetrics().height());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_apply = buttons->addButton(tr("&Apply"), QDialogButtonBox::AcceptRole);
    m_apply->setObjectName("applyTransformation");
    m_apply->setDefault(true);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_kind, 0, Qt::AlignLeft);
    column->addWidget(m_outcome);
    column->addWidget(m_diff, 1);
    column->addWidget(m_remarks);
    column->addWidget(buttons);
    resize(46 * fontMetrics().height(), 34 * fontMetrics().height());

    connect(buttons, &QDialogButtonBox::accepted, this, &TransformDialog::apply);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &TransformDialog::preview);
    // Its file may be reloaded under the dialog.
    connect(&session.grammar(), &Document::changed, this, &TransformDialog::preview);
    connect(&session, &QObject::destroyed, this, &QDialog::reject);
    connect(&m_job, &JobRunner::failed, m_outcome, &QLabel::setText);
    preview();
}

void TransformDialog::preview() {
    m_apply->setEnabled(false);
    m_outcome->setText(tr("Working…"));
    m_job.start([this, request = m_session.request(),
                 kind = transformationNames[m_kind->currentIndex()].transformation](
                    const Cancellation& cancellation) {
        const auto result =
            freedInBackground(std::make_shared<const Transformed>(transform(request, kind, cancellation)));
        return [this, result, sections = sectionsOf(*result)] {
            m_diff->setSections(sections);
            showOutcome(*result);
        };
    });
}

void TransformDialog::showOutcome(const Transformed& result) {
    constexpr size_t mostRemarks = 500;
    m_edits = result.edits;
    m_apply->setEnabled(!m_edits.empty());
    m_outcome->setText(
        result.remarks.hasErrors() ? tr("This cannot be done.")
        : m_edits.empty()
            ? messageOf(whyUnchanged(transformationNames[m_kind->currentIndex()].transformation))
            : tr("Now: %1\nAfterwards: %2").arg(stateOf(*result.before), stateOf(*result.after)));
    m_remarks->restart(result.before);
    m_remarks->setVisible(!result.remarks.empty());
    for (const Diagnostic& remark :
         std::span(result.remarks).first(std::min(result.remarks.size(), mostRemarks))) {
        const QString line = QString::number(result.before->sources.locate(remark.span.begin).line);
        m_remarks
            ->add(remark.span == Span{} ? messageOf(remark) : tr("Line %1: %2").arg(line, messageOf(remark)))
            ->setIcon(0, severityIcon(remark.severity));
    }
    if (result.remarks.size() > mostRemarks) {
        m_remarks->add(tr("And %L1 more.").arg(result.remarks.size() - mostRemarks));
    }
}

void TransformDialog::apply() {
    disconnect(&m_session.grammar(), nullptr, this, nullptr);
    m_session.grammar().replace(std::move(m_edits));
    accept();
}

} // namespace pw
