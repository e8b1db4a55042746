#include "lessons/goals.h"

#include "output/tree_text.h"
#include "rewriting/rules_panel.h"
#include "shell/panel_dock.h"
#include "shell/workspace.h"
#include "text/qt_strings.h"

#include <algorithm>

namespace pw::goals {
namespace {

bool hasInput(Workspace& workspace, const std::string& text) {
    const auto bare = [](std::string_view spaced) { return toQString(spaced).simplified().remove(u' '); };
    // A lesson's inputs are short, and the reader may have opened one that is not.
    constexpr size_t longest = 1000;
    const std::string_view typed = workspace.session().input().bytes();
    return typed.size() < longest && bare(typed) == bare(text);
}

std::function<void(Workspace&)> typing(const std::string& text) {
    return [text](Workspace& workspace) { workspace.session().showExample(text); };
}

std::string termText(const Tree& tree, std::string_view text) {
    std::string term;
    writeTerm(tree, text, [&term](std::string_view piece) { term += piece; });
    return term;
}

PanelDock& dockOf(Workspace& workspace, const char* id) {
    return *workspace.findChild<PanelDock*>(QLatin1String(id) + u"-dock"_qs);
}

Rewriting& rewritingOf(Workspace& workspace) {
    return workspace.panel<RulesPanel>().rewriting();
}

} // namespace

Goal input(const std::string& text) {
    return {[text](Workspace& workspace) { return hasInput(workspace, text); }, typing(text)};
}

Goal acceptedInput(size_t leastBytes, const std::string& example) {
    return {[leastBytes](Workspace& workspace) {
                const RunResults& results = *workspace.session().results();
                return !results.run.error && results.source->size() >= leastBytes;
            },
            typing(example)};
}

Goal rejectedInput(const std::string& example) {
    return {[](Workspace& workspace) {
                // An error at the end, or in the last word, may be an input that is still being typed.
                const RunResults& results = *workspace.session().results();
                return results.run.error &&
                       std::string_view(results.run.error->problem->code) == "unexpected-token" &&
                       results.run.error->span.size() > 0;
            },
            typing(example)};
}

Goal algorithm(Algorithm wanted) {
    return {[wanted](Workspace& workspace) {
                return workspace.session().compilation()->method.algorithm == wanted;
            },
            [wanted](Workspace& workspace) { workspace.session().setAlgorithm(wanted); }};
}

Goal panelShown(const char* id) {
    return {[id](Workspace& workspace) { return dockOf(workspace, id).panel().isVisible(); },
            [id](Workspace& workspace) { showPanel(workspace, id); }};
}

Goal grammar(const Test& test, const char* file) {
    return {test, [file](Workspace& workspace) {
                workspace.session().grammar().replaceAll(lessonFile(file).text);
            }};
}

Goal rules(const std::string& text, const std::string& part, const char* file) {
    return {[text, part](Workspace& workspace) {
                const Rewritten* done = rewritingOf(workspace).rewritten().get();
                return hasInput(workspace, text) && done != nullptr && !done->run.failure &&
                       !done->run.trees.empty() &&
                       termText(done->run.trees.back(), *done->results->input).find(part) !=
                           std::string::npos;
            },
            [text, file](Workspace& workspace) {
                rewritingOf(workspace).document().replaceAll(lessonFile(file).text);
                if (!hasInput(workspace, text)) {
                    workspace.session().showExample(text);
                }
            }};
}

Goal atStart() {
    return {[](Workspace& workspace) { return workspace.playback().position() == 0; },
            [](Workspace& workspace) { workspace.playback().seek(0); }};
}

Goal atStep(Step::Kind kind, uint32_t leastBytes) {
    const auto find = [kind, leastBytes](Workspace& workspace) -> std::optional<uint32_t> {
        const Timeline& timeline = workspace.session().results()->run.timeline;
        for (uint32_t step = 0; step < timeline.size(); ++step) {
            if (timeline[step].kind == kind && timeline[step].span.size() >= leastBytes) {
                return timeline.numberOf(step);
            }
        }
        return {};
    };
    return {[find](Workspace& workspace) {
                const std::optional<uint32_t> number = find(workspace);
                return number && workspace.playback().number() >= *number;
            },
            [find](Workspace& workspace) { workspace.playback().seek(find(workspace).value_or(0)); }};
}

Goal atFiring() {
    return {[](Workspace& workspace) { return workspace.playback().epilogueStep() == 0U; },
            [](Workspace& workspace) { workspace.playback().seek(workspace.playback().lastStep() + 1); }};
}

Test parses(const Texts& accepted, const Texts& rejected) {
    return [accepted, rejected](Workspace& workspace) {
        const auto isAccepted = [&workspace](const std::string& text) {
            return !workspace.session().parser()->recognize(text).error;
        };
        return std::ranges::all_of(accepted, isAccepted) && std::ranges::none_of(rejected, isAccepted);
    };
}

Test shapes(const std::string& text, const std::string& term) {
    return [text, term](Workspace& workspace) {
        const Parser& parser = *workspace.session().parser();
        const Run run = parser.parse(text);
        return !run.error && termText(parser.tree(run, TreeKind::Shaped), text) == term;
    };
}

Test hasNoConflict() {
    return [](Workspace& workspace) {
        const std::optional<LrAnalysis>& lr = workspace.session().compilation()->lr;
        return lr && lr->resolution.shiftReduceCount + lr->resolution.reduceReduceCount == 0;
    };
}

Test both(const Test& first, const Test& second) {
    return [first, second](Workspace& workspace) { return first(workspace) && second(workspace); };
}

void showPanel(Workspace& workspace, const char* id) {
    dockOf(workspace, id).panel().present();
}

} // namespace pw::goals
