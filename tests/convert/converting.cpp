#include "convert/converting.h"

#include <QStringList>

namespace pw::test {

Converted converted(Request request, decltype(Conversion::write) write) {
    const Compilation read = readOnly(std::move(request));
    if (read.diagnostics.hasErrors()) {
        return {.losses = problemsOf(read)};
    }
    Diagnostics losses;
    std::string text = write(read.grammar, losses);
    QStringList codes;
    for (const Diagnostic& loss : losses) {
        codes << loss.problem->code;
    }
    return {std::move(text), codes.join(' ')};
}

Request requestFor(Format format, std::string text) {
    return {.format = format, .grammar = {"grammar", std::move(text)}};
}

QString behaviourOf(const Parser& parser, std::string_view input) {
    if (const Run run = parser.recognize(input); run.error) {
        return "error at " + QString::number(run.error->span.begin);
    }
    return outcomeOf(parser, input) + ' ' + outcomeOf(parser, input, TreeKind::Concrete);
}

} // namespace pw::test
