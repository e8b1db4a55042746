#include "output/trace_text.h"

#include "output/step_text.h"
#include "output/tree_text.h"
#include "output/writer.h"
#include "pipeline/compilation.h"
#include "runtime/print_tmeta.h"
#include "tables/tables.h"

namespace pw {
namespace {

using enum Step::Kind;

} // namespace

void writeTraceText(const Parser& parser, const Run& run, std::string_view input, const Landmarks& landmarks,
                    const Sink& sink) {
    writeTo(sink, [&](pw_writer* writer) {
        const pw_marked_text marked = landmarks.on(input);
        for (uint32_t number = 0; number < run.timeline.size(); ++number) {
            const Step& step = run.timeline[number];
            pw_write_number(writer, number);
            write(writer, "\t");
            pw_print_place(writer, &marked, (step.kind == Error ? step : run.timeline[step.scan]).span.begin);
            write(writer, describeStep(parser, run, input, step).toStdString() + '\n');
        }
    });
}

void writeTraceJson(const Parser& parser, const Run& run, std::string_view input, const Sink& sink) {
    const LoweredGrammar& grammar = parser.compilation().analysis()->grammar;
    writeTo(sink, [&](pw_writer* writer) {
        const auto field = [&](std::string_view name, const std::string& value) {
            write(writer, ",\"" + std::string(name) + "\":" + value);
        };
        for (uint32_t number = 0; number < run.timeline.size(); ++number) {
            const Step& step = run.timeline[number];
            write(writer, number == 0 ? "[\n{\"event\":" : ",\n{\"event\":");
            write(writer, quoted(nameOf(step.kind)));
            field("state", std::to_string(indexOf(step.state)));
            field("begin", std::to_string(step.span.begin));
            field("end", std::to_string(step.span.end));
            if (step.kind == Step::Kind::Token || step.kind == Shift || step.kind == Match) {
                field("token", quoted(grammar.symbols.at(step.subject).name));
                field("text", quoted(input.substr(step.span.begin, step.span.size())));
            } else if (step.kind == Reduce) {
                field("rule", quoted(grammar.symbols[grammar.productions.at(step.subject).left].name));
                field("production", quoted(grammar.productionText(ProductionId{step.subject})));
            } else if (step.kind == Enter || step.kind == Leave || step.kind == Recall) {
                const RuleId rule = parser.compilation().topDown->program.ruleAt(indexOf(step.state));
                field("rule", quoted(parser.compilation().grammar.rules[rule].name));
            } else if (step.kind == Error) {
                field("code", quoted(errorOf(run, step).problem->code));
            }
            write(writer, "}");
        }
        write(writer, "\n]\n");
    });
}

void writeTokens(const Parser& parser, const Run& run, std::string_view input, const Landmarks& landmarks,
                 const Sink& sink) {
    writeTo(sink, [&](pw_writer* writer) {
        const pw_marked_text marked = landmarks.on(input);
        for (const Lexeme& lexeme : run.tokens) {
            pw_print_token_line(writer, &parser.tables().view(), &marked, indexOf(lexeme.token),
                                lexeme.span.begin, lexeme.span.end);
        }
    });
}

} // namespace pw
