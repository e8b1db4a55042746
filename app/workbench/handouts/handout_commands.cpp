#include "handouts/handout_commands.h"

#include "handout/machine_table.h"
#include "handout/report.h"
#include "handouts/copy_as.h"
#include "handouts/run_pdf.h"
#include "shell/background_files.h"
#include "shell/main_window.h"
#include "shell/prompts.h"
#include "shell/workspace.h"

#include <QFileInfo>
#include <QMenu>

namespace pw {
namespace {

class Handouts {
    Q_DECLARE_TR_FUNCTIONS(Handouts)
};

QString brokenGrammarText() {
    return Handouts::tr("Mend the grammar's errors before you make a handout.");
}

bool mayWriteKey(QWidget& window, const QString& worksheetPath) {
    const QFileInfo key(keyPathOf(worksheetPath));
    return !key.exists() ||
           ask(&window, Handouts::tr("The key goes into %1, which exists. Replace it?").arg(key.fileName()),
               QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Yes;
}

void saveReportOf(MainWindow& window, Edition edition, bool wantsTrace) {
    Session& session = window.workspace().session();
    if (session.isCompilationCurrent() && session.compilation()->analysis() == nullptr) {
        showError(&window, brokenGrammarText());
        return;
    }
    const bool isWorksheet = edition == Edition::Worksheet;
    const QString path =
        chooseFileToSave(&window, isWorksheet ? Handouts::tr("Save Worksheet") : Handouts::tr("Save Report"),
                         session.grammar().pathOrName(), u"HTML"_qs, u"html"_qs);
    if (path.isEmpty() || (isWorksheet && !mayWriteKey(window, path))) {
        return;
    }
    // From the text as it is now, which the session's results may lag behind.
    saveCancellably(
        &window, path,
        [&, grammar = session.request(), input = session.input().snapshot(),
         inputPath = session.input().path(),
         options = InputOptions{.isTokenList = session.inputOptions().isTokenList, .repairs = false}](
            const Cancellation& cancellation) {
            ReportRequest request{.compilation = compile(grammar, cancellation), .edition = edition};
            if (request.compilation->analysis() == nullptr) {
                throw FileError{brokenGrammarText()};
            }
            if (!wantsTrace || input->empty()) {
                saveReport(request, path, cancellation);
                return;
            }
            const auto results = runParser(std::make_shared<const Parser>(request.compilation, cancellation),
                                           input, inputPath, options, cancellation);
            const ReportedRun trace{*results->parser, results->run, *results->input};
            request.trace = &trace;
            saveReport(request, path, cancellation);
        });
}

void saveRunOf(MainWindow& window) {
    Session& session = window.workspace().session();
    const std::shared_ptr<const RunResults> results = session.results();
    if (!results || session.isStale()) {
        showError(&window, session.isParsing() ? Handouts::tr("The input is still being parsed.")
                                               : brokenGrammarText());
        return;
    }
    std::vector<uint32_t> steps;
    const TextTable moves =
        traceTextTable(*results->parser, results->run, *results->input, mostStepPages + 1, &steps);
    saveStepsAsPdf(&window, session.grammar().pathOrName(), static_cast<uint32_t>(moves.rows.size()),
                   [&](const Cancellation&) { return runPages(results, moves, steps); });
}

TableToCopy tableOfGrammar(const std::shared_ptr<const Parser>& parser,
                           TextTable (*make)(const Compilation&)) {
    if (!parser) {
        return {};
    }
    return {make == machineTextTable ? machineTableCells(parser->compilation()) : 0,
            [parser, make](const Cancellation&) { return make(parser->compilation()); }};
}

TableToCopy traceOf(std::shared_ptr<const RunResults> results) {
    constexpr size_t columns = 5;
    if (!results) {
        return {};
    }
    const size_t cells = columns * results->run.timeline.totalSteps();
    return {cells, [kept = std::move(results)](const Cancellation&) {
                return traceTextTable(*kept->parser, kept->run, *kept->input);
            }};
}

} // namespace

void addHandoutCommands(QMenu& menu, MainWindow& window) {
    auto* withTrace = new QAction(Handouts::tr("Include a &Trace of the Input"), &menu);
    withTrace->setObjectName("reportTrace");
    withTrace->setCheckable(true);
    withTrace->setChecked(true);
    const auto addReport = [&](const char* name, const QString& text, Edition edition) {
        menu.addAction(
                text, &window,
                [&window, edition, withTrace] { saveReportOf(window, edition, withTrace->isChecked()); })
            ->setObjectName(name);
    };
    addReport("saveReport", Handouts::tr("Save &Report…"), Edition::Report);
    addReport("saveWorksheet", Handouts::tr("Save &Worksheet and Key…"), Edition::Worksheet);
    menu.addAction(withTrace);
    menu.addSeparator();
    menu.addAction(Handouts::tr("Save Run as &PDF…"), &window, [&window] { saveRunOf(window); })
        ->setObjectName("saveRunAsPdf");
}

void addTableCopyCommands(QMenu& menu, MainWindow& window) {
    const auto add = [&](const QString& name, const QString& title, TableToCopy (*table)(Session&)) {
        addCopyAsCommands(*menu.addMenu(title), window, name,
                          [&window, table] { return table(window.workspace().session()); });
    };
    add(u"copyProductions"_qs, Handouts::tr("&Productions"),
        [](Session& session) { return tableOfGrammar(session.parser(), productionTextTable); });
    add(u"copySets"_qs, Handouts::tr("&Sets"), [](Session& session) {
        return tableOfGrammar(session.parser(), [](const Compilation& one) { return setTextTable(one); });
    });
    add(u"copyTable"_qs, Handouts::tr("Parsing &Table"),
        [](Session& session) { return tableOfGrammar(session.parser(), machineTextTable); });
    add(u"copyTrace"_qs, Handouts::tr("T&race"), [](Session& session) { return traceOf(session.results()); });
}

} // namespace pw
