#include "output/trace_text.h"

#include "output/step_text.h"
#include "output/tree_text.h"
#include "output/writer.h"
#include "pipeline/compilation.h"
#include "tables/tables.h"

namespace pw {
namespace {

using enum Step::Kind;

void writePlace(pw_writer* writer, const pw_marked_text& input, uint32_t offset) {
    const auto fileOf = [](const pw_landmark& mark) {
        return std::string_view(mark.resource, mark.resource_size);
    };
    const pw_landmark place = pw_landmark_at(&input, offset);
    if (fileOf(place) != fileOf(input.landmarks[0])) {
        write(writer, fileOf(place));
        write(writer, ":");
    }
    pw_write_number(writer, place.line);
    write(writer, ":");
    pw_write_number(writer, place.column);
    write(writer, "\t");
}

} // namespace

void writeTraceText(const Parser& parser, const Run& run, std::string_view input, const Landmarks& landmarks,
                    const Sink& sink) {
    writeTo(sink, [&](pw_writer* writer) {
        for (uint32_t number = 0; number < run.timeline.size(); ++number) {
            const Step& step = run.timeline[number];
            pw_write_number(writer, number);
            write(writer, "\t");
            writePlace(writer, landmarks.on(input),
                       (step.kind == Error ? step : run.timeline[step.scan]).span.begin);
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
                field("code", quoted(run.error->problem->code));
            }
            write(writer, "}");
        }
        write(writer, "\n]\n");
    });
}

void writeTokens(const Parser& parser, const Run& run, std::string_view input, const Landmarks& landmarks,
                 const Sink& sink) {
    writeTo(sink, [&](pw_writer* writer) {
        for (const Lexeme& lexeme : run.tokens) {
            writePlace(writer, landmarks.on(input), lexeme.span.begin);
            write(writer, parser.tables().name(indexOf(lexeme.token)));
            write(writer, "\t");
            pw_write_quoted(writer, input.data(), lexeme.span.begin, lexeme.span.end);
            write(writer, "\n");
        }
    });
}

} // namespace pw
