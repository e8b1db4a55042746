#include "shell/conversion.h"

#include "convert/convert.h"
#include "diagnostics/wording.h"
#include "pipeline/read_only.h"
#include "shell/background_files.h"
#include "shell/main_window.h"
#include "shell/prompts.h"
#include "shell/workspace.h"

#include <QMenu>

namespace pw {
namespace {

class Converting {
    Q_DECLARE_TR_FUNCTIONS(Converting)
};

struct Notation {
    Conversion conversion;
    QString title;
    QString suffix;
};

struct Converted {
    /// Absent if the grammar has errors.
    std::optional<std::string> text;
    Diagnostics losses;
};

Converted convert(Request request, const Conversion& conversion) {
    const Compilation read = readOnly(std::move(request));
    Converted converted;
    if (!read.diagnostics.hasErrors()) {
        converted.text = conversion.write(read.grammar, converted.losses);
    }
    return converted;
}

bool acceptsLosses(QWidget& window, const Diagnostics& losses) {
    QStringList lines;
    for (const Diagnostic& loss : losses) {
        lines << u"• "_qs + messageOf(loss);
    }
    return losses.empty() ||
           ask(&window,
               Converting::tr("The copy will differ from this grammar:\n\n%1").arg(lines.join(u'\n')),
               QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Save) == QMessageBox::Save;
}

QString choosePath(QWidget& window, const Document& grammar, const Notation& notation) {
    return chooseFileToSave(&window, Converting::tr("Save as %1").arg(notation.title), grammar.pathOrName(),
                            notation.title, notation.suffix);
}

void saveIn(MainWindow& window, const Notation& notation) {
    Session& session = window.workspace().session();
    Converted converted;
    saveInBackground(&window, session.grammar().name(),
                     [&, request = session.request()] { converted = convert(request, notation.conversion); });
    if (!converted.text) {
        showError(&window, Converting::tr("Mend the grammar's errors before you save it in another format."));
        return;
    }
    if (const auto error = std::ranges::find(converted.losses, Severity::Error, &Diagnostic::severity);
        error != converted.losses.end()) {
        showError(&window, messageOf(*error));
        return;
    }
    const QString path =
        acceptsLosses(window, converted.losses) ? choosePath(window, session.grammar(), notation) : QString();
    if (path.isEmpty()) {
        return;
    }
    try {
        saveInBackground(&window, path, [&] { writeTextFile(path, *converted.text); });
    } catch (const FileError& error) {
        showError(&window, error.message);
        return;
    }
    if (formatOfFile(path.toStdString())) {
        window.files().openGrammar(path);
    }
}

} // namespace

void addConversionCommands(QMenu& menu, MainWindow& window) {
    const std::array<Notation, conversions.size()> notations{{{conversions[0], u"Parsewright"_qs, u"pwg"_qs},
                                                              {conversions[1], u"Yacc"_qs, u"y"_qs},
                                                              {conversions[2], u"BNF"_qs, u"bnf"_qs},
                                                              {conversions[3], u"Markdown"_qs, u"md"_qs}}};
    for (const Notation& notation : notations) {
        menu.addAction(u"%1 (.%2)…"_qs.arg(notation.title, notation.suffix), &window,
                       [&window, notation] { saveIn(window, notation); })
            ->setObjectName(u"convert-"_qs + notation.suffix);
    }
}

} // namespace pw
