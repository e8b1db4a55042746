#include "output/trace_xml.h"

#include "output/writer.h"
#include "pipeline/compilation.h"
#include "runtime/tracer.h"
#include "tables/tables.h"

namespace pw {
namespace {

using Kind = Step::Kind;

static_assert(int(Kind::Skip) == PW_TRACE_SKIP + 1 && int(Kind::Enter) == PW_TRACE_ENTER + 1 &&
              int(Kind::Drop) == PW_TRACE_DROP + 1);

uint32_t rowOf(ModeId mode) {
    return indexOf(mode) * PW_MODE_SIZE;
}

/// Gives the tracer the events that an exported parser would.
void replay(const Timeline& timeline, pw_tracer& tracer) {
    auto failure = timeline.failedScans().begin();
    for (uint32_t number = 1; number < timeline.size(); ++number) {
        for (; failure != timeline.failedScans().end() && failure->nextStep <= number; ++failure) {
            pw_trace_scan(&tracer, PW_TRACE_TOKEN, PW_SCAN_FAILED, rowOf(failure->mode), failure->begin, 0);
        }
        const Step& step = timeline[number];
        const auto event = static_cast<pw_trace_event>(static_cast<int>(step.kind) - 1);
        if (step.isScan()) {
            pw_trace_scan(&tracer, event, step.subject, rowOf(timeline.modeOf(number)), step.span.begin,
                          step.span.end);
        } else if (number + 1 < timeline.size()) {
            uint32_t popped = 0;
            for (uint32_t top = timeline.topAfter(number - 1); top != step.below; top = timeline[top].below) {
                ++popped;
            }
            const std::optional<uint32_t> held = timeline.lookaheadAfter(number);
            pw_trace_step(&tracer, event, step.subject, indexOf(step.state), popped,
                          held ? timeline[*held].subject : PW_NOWHERE);
        }
    }
}

} // namespace

TraceNames traceNamesOf(const Compilation& compilation) {
    const Grammar& grammar = compilation.grammar;
    const Analysis& analysis = *compilation.analysis();
    TraceNames names{grammar.acceptsPrefix ? "%OTHER" : grammar.tokens[endOfInput].displayName()};
    if (grammar.whitespace && grammar.whitespace->kind == Element::Kind::Rule) {
        names.whitespaceSymbol = indexOf(analysis.grammar.symbolFor(*grammar.whitespace));
    }
    for (uint32_t number = 0; const Instruction& instruction : analysis.program.instructions) {
        const bool hasRule = instruction.isCall() || instruction.returns();
        names.rules.push_back(
            hasRule ? indexOf(analysis.grammar.symbolOfRule[analysis.program.ruleAt(number)]) : 0);
        ++number;
    }
    return names;
}

void writeTraceXml(const Parser& parser, const Run& run, std::string_view input, const Sink& sink) {
    const TraceNames names = traceNamesOf(parser.compilation());
    writeTo(sink, [&](pw_writer* writer) {
        const pw_trace_setup setup{writer->sink, writer->context, names.endName.c_str(),
                                   names.whitespaceSymbol, names.rules.data()};
        pw_tracer tracer;
        pw_open_tracer(&tracer, &parser.tables().view(), &setup, input.data(),
                       static_cast<uint32_t>(input.size()));
        replay(run.timeline, tracer);
        pw_close_tracer(&tracer, !run.error, run.isRecovered);
    });
}

} // namespace pw
