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

/// The grammar's own text, on one line.
QString sourceText(const Compilation& compilation, Span span) {
    constexpr qsizetype longest = 60;
    const QString text = toQString(compilation.sources.text(span).substr(0, longest * 8)).simplified();
    if (text.size() > longest) {
        return text.left(longest - (text[longest].isLowSurrogate() ? 1 : 0)) + u'…';
    }
    return text.isEmpty() ? QStringLiteral("ε") : text;
}

/// What going to an instruction amounts to, at a decision or after backtracking.
QString describeTarget(const Compilation& compilation, uint32_t target) {
    const Instruction& instruction = compilation.topDown->program.instructions[target];
    if (instruction.operation == Instruction::Operation::Fail) {
        return Steps::tr("nothing fits");
    }
    if (instruction.operation == Instruction::Operation::Peek) {
        return Steps::tr("more than one way fits, so look one token further");
    }
    if (instruction.operation == Instruction::Operation::Try) {
        return (instruction.operand == Program::fail ? Steps::tr("take %1") : Steps::tr("try %1"))
            .arg(sourceText(compilation, instruction.span));
    }
    const bool isEmpty = instruction.span == Span{} || instruction.returns();
    return isEmpty ? Steps::tr("go on without it")
                   : Steps::tr("take %1").arg(sourceText(compilation, instruction.span));
}

QString describeDecision(const Parser& parser, const Instruction& instruction, uint32_t token) {
    const Compilation& compilation = parser.compilation();
    const QString name = shownName(parser, token);
    if (instruction.operation == Instruction::Operation::Bind) {
        return Steps::tr("leave %1 to the enclosing expression, whose operator binds at least as tightly")
            .arg(name);
    }
    const uint32_t target =
        compilation.topDown->program.switches[instruction.operand].targetOf(TokenId{token});
    if (instruction.operation == Instruction::Operation::Refuse) {
        return (target == Program::fail ? Steps::tr("%1 cannot follow an operator of its own level")
                                        : Steps::tr("%1 may follow"))
            .arg(name);
    }
    return Steps::tr("at %1, seeing %2: %3")
        .arg(sourceText(compilation, instruction.span), name, describeTarget(compilation, target));
}

QString describeTopDown(const Parser& parser, const Step& event, std::string_view input) {
    const Compilation& compilation = parser.compilation();
    const Program& program = compilation.topDown->program;
    const Instruction& instruction = program.instructions[indexOf(event.state)];
    const auto rule = [&] {
        return toQString(compilation.grammar.rules[program.ruleAt(indexOf(event.state))].name);
    };
    switch (event.kind) {
    case Step::Kind::Enter:
        return (event.subject != 0 ? Steps::tr("enter %1, on trial") : Steps::tr("enter %1")).arg(rule());
    case Step::Kind::Leave:
        return Steps::tr("leave %1, which matched %2").arg(rule(), excerpt(input, event.span));
    case Step::Kind::Match:
        return Steps::tr("match %1").arg(shownName(parser, event.subject));
    case Step::Kind::Recall:
        return Steps::tr("%1 was parsed here before, and matches %2 again")
            .arg(rule(), excerpt(input, event.span));
    case Step::Kind::Backtrack:
        return Steps::tr("backtrack: give up %1, and go on at %2")
            .arg(excerpt(input, event.span), sourceText(compilation, instruction.span));
    default:
        return describeDecision(parser, instruction, event.subject);
    }
}

} // namespace

const Diagnostic& errorOf(const Run& run, const Step& event) {
    return event.subject > 1 ? run.laterErrors[event.subject - 2] : *run.error;
}

QString excerpt(std::string_view input, Span span) {
    span = wholeCharacters(input, span);
    const uint32_t end = pw_skip_characters(input.data(), span.begin, span.end, PW_LONGEST_QUOTE);
    return toQString(quoted(input.substr(span.begin, end - span.begin)) + (end < span.end ? "…" : ""));
}

QString shownName(const Parser& parser, uint32_t symbol) {
    return withEndTranslated(toQString(parser.tables().name(symbol)));
}

QString describeStep(const Parser& parser, const Run& run, std::string_view input, const Step& event) {
    const QString state = QString::number(indexOf(event.state));
    const auto token = [&] { return shownName(parser, event.subject); };
    switch (event.kind) {
    case Step::Kind::Start:
        return parser.compilation().lr ? Steps::tr("start in state %1").arg(state) : Steps::tr("start");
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
    case Step::Kind::Enter:
    case Step::Kind::Leave:
    case Step::Kind::Match:
    case Step::Kind::Decide:
    case Step::Kind::Backtrack:
    case Step::Kind::Recall:
        return describeTopDown(parser, event, input);
    case Step::Kind::Fork:
        return Steps::tr("fork: state %1 has several actions on %2, and takes them all")
            .arg(QString::number(event.subject), excerpt(input, event.span));
    case Step::Kind::Merge:
        return Steps::tr("merge: two readings of %1 meet in state %2")
            .arg(excerpt(input, event.span), QString::number(event.subject));
    case Step::Kind::Drop:
        return event.subject == 0
                   ? Steps::tr("throw away %1, to get past the error").arg(excerpt(input, event.span))
                   : Steps::tr("a stack ends: state %1 has no action on %2")
                         .arg(QString::number(event.subject - 1), excerpt(input, event.span));
    case Step::Kind::Error:
        break;
    }
    return Steps::tr("error: %1").arg(messageOf(errorOf(run, event)));
}

} // namespace pw
