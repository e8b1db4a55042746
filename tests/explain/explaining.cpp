#include "explain/explaining.h"

#include "diagnostics/explain_problems.h"
#include "diagnostics/wording.h"
#include "explain/explanation_wording.h"
#include "explain/trials.h"
#include "text/qt_strings.h"

namespace pw::test {

std::string Explained::after(const ConflictFix& fix) const {
    return replaced(grammarTextOf(*compiled), fix.edits);
}

QStringList inputsOf(const ExplainedConflict& conflict) {
    QStringList inputs;
    for (const SpelledReading& reading : conflict.readings) {
        inputs << toQString(reading.example.marked(reading.position()));
    }
    return inputs;
}

QStringList effectsOf(const ConflictFix& fix) {
    return messagesOf(effectRemarks(fix));
}

QStringList messagesOf(const std::vector<Remark>& remarks) {
    QStringList messages;
    for (const Remark& remark : remarks) {
        messages << messageOf(remark);
    }
    return messages;
}

std::vector<std::string> lostInputs(const Compilation& compilation) {
    std::vector<std::string> inputs;
    for (const Diagnostic& diagnostic : compilation.diagnostics) {
        if (diagnostic.problem == &problems::mergeLosesInput) {
            inputs.push_back(diagnostic.arguments[1]);
        }
    }
    return inputs;
}

} // namespace pw::test
