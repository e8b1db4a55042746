#include "output/step_text.h"

#include "diagnostics/wording.h"
#include "output/tree_text.h"
#include "pipeline/compilation.h"
#include "runtime/print_failure.h"
#include "tables/tables.h"
#include "text/qt_strings.h"
#include "text/utf8.h"

#include <QCoreApplication>

namespace pw {
namespace {

class Steps {
    Q_DECLARE_TR_FUNCTIONS(Steps)
};

QString excerpt(std::string_view input, Span span) {
    span = wholeCharacters(input, span);
    const uint32_t end = pw_skip_characters(input.data(), span.begin, span.end, PW_LONGEST_QUOTE);
    return toQString(quoted(input.substr(span.begin, end - span.begin)) + (end < span.end ? "…" : ""));
}

} // namespace

QString describeStep(const Parser& parser, const Run& run, std::string_view input, uint32_t step) {
    const Step& event = run.timeline[step];
    const QString state = QString::number(indexOf(event.state));
    const auto token = [&] { return toQString(parser.tables().name(event.subject)); };
    switch (event.kind) {
    case Step::Kind::Start:
        return Steps::tr("start in state %1").arg(state);
    case Step::Kind::Skip:
        return Steps::tr("skip %1").arg(excerpt(input, event.span));
    case Step::Kind::Token:
        return event.span.size() == 0 ||
                       (parser.tables().view().symbol_flags[event.subject] & PW_IS_LITERAL) != 0
                   ? Steps::tr("read %1").arg(token())
                   : Steps::tr("read %1 %2").arg(token(), excerpt(input, event.span));
    case Step::Kind::Shift:
        return Steps::tr("shift %1, go to state %2").arg(token(), state);
    case Step::Kind::Reduce:
        return Steps::tr("reduce %1, go to state %2")
            .arg(toQString(parser.compilation().lr->grammar.productionText(ProductionId{event.subject})),
                 state);
    case Step::Kind::Accept:
        return Steps::tr("accept");
    case Step::Kind::Error:
        break;
    }
    return Steps::tr("error: %1").arg(messageOf(*run.error));
}

} // namespace pw
