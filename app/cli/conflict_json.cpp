#include "conflict_output.h"
#include "diagnostics/wording.h"
#include "explain/explanation_wording.h"
#include "text/qt_strings.h"

#include <QJsonArray>

namespace pw::cli {
namespace {

template <class Values, class Convert>
QJsonArray arrayOf(const Values& values, const Convert& convert) {
    QJsonArray array;
    for (const auto& value : values) {
        array.append(convert(value));
    }
    return array;
}

QJsonArray namesAsJson(const LoweredGrammar& grammar, const std::vector<SymbolId>& symbols) {
    return arrayOf(symbols, [&](SymbolId symbol) { return toQString(grammar.symbols[symbol].name); });
}

QJsonObject readingAsJson(const LoweredGrammar& grammar, const SpelledReading& reading) {
    QJsonObject object;
    object[u"action"] = toQString(reading.action.kind == Action::Kind::Shift ? "shift" : "reduce");
    object[u"input"] = toQString(reading.example.text);
    object[u"lexes"] = reading.example.isInput;
    object[u"position"] = static_cast<qint64>(reading.position());
    object[u"tokens"] = namesAsJson(grammar, reading.example.tokens);
    object[u"moves"] = arrayOf(reading.derivation, [&](const Move& move) {
        return toQString(move.production ? grammar.productionText(*move.production)
                                         : grammar.symbols[move.symbol].name);
    });
    object[u"decision"] = qint64{reading.decision};
    return object;
}

QJsonObject conflictAsJson(const LoweredGrammar& grammar, const ExplainedConflict& conflict) {
    QStringList examples;
    for (const SpelledReading& reading : conflict.readings) {
        examples << toQString(reading.example.text);
    }
    if (conflict.kind == ConflictKind::Ambiguity) {
        examples = QStringList{examples.front()};
    } else if (examples.empty() && conflict.arrival) {
        examples << toQString(conflict.arrival->text);
    }
    QJsonObject object;
    object[u"state"] = qint64{indexOf(conflict.state)};
    object[u"token"] = toQString(grammar.symbols[conflict.token].name);
    object[u"ambiguous"] = conflict.kind == ConflictKind::Ambiguity;
    object[u"examples"] = QJsonArray::fromStringList(examples);
    object[u"kind"] = toQString(nameOf(conflict.kind));
    if (conflict.kind == ConflictKind::Lookahead) {
        object[u"lookahead"] = qint64{conflict.remedy.lookahead};
    }
    object[u"items"] =
        arrayOf(conflict.items, [&](ItemId item) { return toQString(grammar.itemText(item)); });
    object[u"way"] = namesAsJson(grammar, conflict.way);
    object[u"arrival"] = conflict.arrival ? toQString(conflict.arrival->text) : QJsonValue();
    object[u"reached"] = conflict.isReached;
    object[u"readings"] =
        arrayOf(conflict.readings, [&](const SpelledReading& one) { return readingAsJson(grammar, one); });
    return object;
}

QJsonObject fixAsJson(const ConflictFix& fix) {
    QJsonObject object = remarkAsJson(fix.title);
    object[u"edits"] = arrayOf(fix.edits, [](const Replacement& edit) {
        return QJsonObject{{QStringLiteral("begin"), qint64{edit.span.begin}},
                           {QStringLiteral("end"), qint64{edit.span.end}},
                           {QStringLiteral("replacement"), toQString(edit.text)}};
    });
    if (fix.method) {
        object[u"algorithm"] = toQString(nameOf(fix.method->algorithm).option);
        object[u"lookahead"] = qint64{fix.method->lookahead};
    }
    object[u"conflicts_left"] = qint64{fix.conflictsLeft};
    object[u"effects"] =
        arrayOf(effectRemarks(fix), [](const Remark& effect) { return remarkAsJson(effect); });
    object[u"examples"] =
        arrayOf(fix.consequences, [](const Consequence& one) { return toQString(one.example.text); });
    return object;
}

} // namespace

QJsonObject remarkAsJson(const Remark& remark, const Sources* sources) {
    QJsonObject object{{QStringLiteral("code"), toQString(remark.problem->code)},
                       {QStringLiteral("message"), messageOf(remark)}};
    if (sources != nullptr) {
        const Location place = sources->locate(remark.span.begin);
        object[u"line"] = qint64{place.line};
        object[u"column"] = qint64{place.column};
    }
    return object;
}

QJsonObject conflictsAsJson(const Compilation& compilation, const Explanation& explanation) {
    QJsonObject report;
    report[u"conflicts"] = arrayOf(explanation.conflicts, [&](const ExplainedConflict& conflict) {
        return conflictAsJson(compilation.lr->grammar, conflict);
    });
    report[u"groups"] = arrayOf(explanation.groups, [&](const ConflictGroup& group) {
        QJsonObject object =
            remarkAsJson(causeOf(compilation.lr->grammar, explanation, group), &compilation.sources);
        object[u"conflicts"] = arrayOf(group.conflicts, [](uint32_t index) { return qint64{index}; });
        object[u"fixes"] = arrayOf(group.fixes, fixAsJson);
        return object;
    });
    return report;
}

} // namespace pw::cli
