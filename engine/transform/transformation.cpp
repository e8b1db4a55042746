#include "transform/transformation.h"

#include "diagnostics/grammar_problems.h"
#include "diagnostics/transformation_problems.h"
#include "pipeline/read_only.h"
#include "readers/common/characters.h"
#include "transform/ebnf_expansion.h"
#include "transform/file_edit.h"
#include "transform/rewrites.h"

namespace pw {
namespace {

using namespace transforming;

void rewrite(Draft& draft, Transformation transformation) {
    switch (transformation) {
    case Transformation::RemoveLeftRecursion:
        return removeLeftRecursion(draft);
    case Transformation::LeftFactor:
        return leftFactor(draft);
    case Transformation::RemoveUseless:
        removeUnproductive(draft);
        return removeUnreachable(draft);
    case Transformation::RemoveEmpty:
        return removeEmptyRules(draft);
    case Transformation::RemoveUnits:
        return removeUnitRules(draft);
    case Transformation::LayerPrecedence:
        return layerPrecedence(draft);
    case Transformation::ExpandEbnf:
        break;
    }
    EbnfExpansion expansion(draft, draft.grammar().method.isTopDown());
    for (const RuleId rule : draft.rules()) {
        expansion.expand(rule);
    }
}

/// Also clears away what the rewriting leaves empty or unused, but not what was unused before.
void rewriteAndTidy(Draft& draft, Transformation transformation) {
    const std::vector<bool> wasReached = draft.findReachable();
    std::vector<uint32_t> unused;
    for (uint32_t rule = 0; rule < wasReached.size(); ++rule) {
        if (!wasReached[rule]) {
            unused.push_back(rule);
        }
    }
    rewrite(draft, transformation);
    bool usesEmptied = false;
    forEachElement(draft.grammar(), [&](const Element& element) {
        usesEmptied |= element.kind == Element::Kind::Rule && draft[element.rule].empty();
    });
    if (usesEmptied) {
        removeUnproductive(draft);
    }
    removeUnreachable(draft, std::move(unused));
}

/// Visits each arrow and action, as a span and whether it is an arrow.
void forEachCode(const Alternatives& alternatives, const std::function<void(Span, bool)>& visit) {
    for (const Alternative& alternative : alternatives) {
        forEachElement(alternative.elements, [&](const Element& element) {
            if (element.kind == Element::Kind::Action) {
                visit(element.span, false);
            }
            for (const Alternative& inner : element.alternatives) {
                if (inner.shape) {
                    visit(inner.shape->span, true);
                }
            }
        });
        if (alternative.shape) {
            visit(alternative.shape->span, true);
        }
    }
}

size_t conflictCountOf(const Compilation& compilation) {
    if (compilation.lr) {
        return compilation.lr->resolution.shiftReduceCount + compilation.lr->resolution.reduceReduceCount;
    }
    return compilation.topDown ? compilation.topDown->program.conflicts.size() : SIZE_MAX;
}

/// The start, and each rule by its name.
std::map<std::string, std::vector<std::string>> outlineOf(const Grammar& grammar) {
    std::map<std::string, std::vector<std::string>> outline{{"", {grammar.rules[*grammar.start].name}}};
    for (const Rule& rule : grammar.rules) {
        for (const Alternative& alternative : rule.alternatives) {
            outline[rule.name].push_back(keyOf(grammar, alternative.elements));
        }
    }
    return outline;
}

class Transformer {
public:
    Transformer(Transformed& result, Transformation transformation, const Cancellation& cancellation)
        : m_result(result), m_before(*result.before), m_written(m_before.grammar),
          m_transformation(transformation), m_cancellation(cancellation),
          m_text(m_before.sources.text(m_before.sources.fileSpan(0))) {}

    /// Throws `Refusal`.
    void run() {
        const Format format = m_before.request.format;
        if (format != Format::Textbook && format != Format::Pwg && format != Format::Yacc) {
            throw Refusal{makeDiagnostic(problems::transformFormat, {})};
        }
        requireSoundGrammar();
        Grammar rules = m_written;
        rules.method = m_before.method;
        rules.hasTextbookLook = format == Format::Textbook;
        if (format == Format::Yacc) {
            noteValueTypes(rules);
        }
        Draft draft(std::move(rules), format == Format::Textbook, m_cancellation);
        const Grammar original = draft.grammar();
        rewriteAndTidy(draft, m_transformation);
        bool changes = false;
        for (const RuleId rule : original.rules.ids()) {
            if (isChanged(original, draft, rule)) {
                changes = true;
                checkChange(rule);
            }
        }
        if (changes) {
            write(original, draft);
            reportLostCode(draft);
        }
    }

private:
    void requireSoundGrammar() {
        Diagnostics found;
        readGrammar(m_before.request.format, m_before.sources, found, &m_mentions);
        for (const Diagnostic& one : found.hasErrors() ? found : m_before.diagnostics) {
            if (one.severity == Severity::Error &&
                (found.hasErrors() || one.problem == &problems::undefinedSymbol ||
                 one.problem == &problems::unproductiveStart)) {
                throw Refusal{one};
            }
        }
    }

    /// The Yacc reader has no use for a `%type`, but an action that moves to another rule has.
    void noteValueTypes(Grammar& grammar) const {
        std::map<std::string_view, std::string_view> types;
        const FileLayout layout(m_text, m_written, m_mentions, false);
        for (const Mention& mention : layout.declaredRules()) {
            std::string_view before = m_text.substr(0, mention.span.begin);
            before.remove_prefix(std::min(before.rfind('%'), before.size()));
            const size_t tag = before.rfind('<');
            if ((before.starts_with("%type") || before.starts_with("%nterm")) &&
                tag != std::string_view::npos) {
                types[mention.name] = before.substr(tag, before.rfind('>') - tag);
            }
        }
        for (Rule& rule : grammar.rules) {
            rule.valueType = types[rule.name];
        }
    }

    void checkChange(RuleId id) {
        if (m_transformation == Transformation::RemoveUseless) {
            return;
        }
        const Rule& rule = m_written.rules[id];
        bool isOrdered =
            rule.isOrdered || m_before.method.algorithm == Algorithm::Peg || m_before.method.backtracks;
        bool hasOperator = false;
        for (const Alternative& alternative : rule.alternatives) {
            forEachElement(alternative.elements, [&](const Element& element) {
                isOrdered |= element.isOrdered;
                hasOperator |=
                    element.kind == Element::Kind::Token && m_written.tokens[element.token].precedence;
            });
        }
        if (isOrdered || m_written.whitespace) {
            throw Refusal{
                makeDiagnostic(isOrdered ? problems::transformOrdered : problems::transformWhitespace,
                               rule.span, {rule.name})};
        }
        if (hasOperator && (m_transformation == Transformation::RemoveLeftRecursion ||
                            m_transformation == Transformation::LeftFactor)) {
            m_result.remarks.report(problems::transformLosesPrecedence, rule.span, {rule.name});
        }
    }

    /// Absent unless the new text reads back as the draft.
    std::optional<Replacements> editsIn(Style style, const Grammar& original, const Draft& draft) const {
        const bool isTextbook = style.format == Format::Textbook;
        Replacements edits =
            editsFor(original, draft, FileLayout(m_text, original, m_mentions, isTextbook), style);
        Compilation read = readOnly(requestWith(m_before, replaced(m_text, edits)));
        read.grammar.hasTextbookLook = isTextbook;
        const bool isRight =
            !read.diagnostics.hasErrors() && outlineOf(read.grammar) == outlineOf(draft.grammar());
        return isRight ? std::optional(std::move(edits)) : std::nullopt;
    }

    std::shared_ptr<const Compilation> compiledWith(const Replacements& edits) const {
        return compile(requestWith(m_before, replaced(m_text, edits)), m_cancellation);
    }

    void write(const Grammar& original, const Draft& draft) {
        const Format format = m_before.request.format;
        std::optional<Replacements> edits = editsIn({format}, original, draft);
        for (const bool quotes : {false, true}) {
            if (!edits && format == Format::Textbook) {
                edits = editsIn({.format = format, .respacesAll = true, .quotesTerminals = quotes}, original,
                                draft);
            }
        }
        if (!edits) {
            throw Refusal{makeDiagnostic(problems::transformUnwritable, {})};
        }
        m_result.after = compiledWith(*edits);
        m_result.edits = std::move(*edits);
        if (m_transformation == Transformation::LayerPrecedence) {
            tryWithoutPrecedence(original, draft);
        }
        if (conflictCountOf(*m_result.after) > conflictCountOf(m_before)) {
            m_result.remarks.report(problems::transformAddsConflicts, {});
        }
    }

    void tryWithoutPrecedence(const Grammar& original, const Draft& draft) {
        std::optional<Replacements> edits =
            editsIn({.format = m_before.request.format, .dropsPrecedence = true}, original, draft);
        std::shared_ptr<const Compilation> bare = edits ? compiledWith(*edits) : nullptr;
        if (bare && conflictCountOf(*bare) <= conflictCountOf(*m_result.after)) {
            m_result.after = std::move(bare);
            m_result.edits = std::move(*edits);
        } else {
            m_result.remarks.report(problems::transformKeepsPrecedence, {});
        }
    }

    void reportLostCode(const Draft& draft) {
        std::set<uint32_t> kept;
        for (const RuleId rule : draft.rules()) {
            forEachCode(draft[rule], [&](Span span, bool) { kept.insert(span.begin); });
        }
        for (const Rule& rule : m_written.rules) {
            forEachCode(rule.alternatives, [&](Span span, bool isArrow) {
                if (!kept.contains(span.begin)) {
                    m_result.remarks.report(isArrow ? problems::transformLosesArrow
                                                    : problems::transformLosesAction,
                                            span, {rule.name, oneLine(m_before.sources.text(span))});
                }
            });
        }
    }

    static std::string oneLine(std::string_view code) {
        std::string line;
        for (const char each : code) {
            if (!isSpace(each) || !line.ends_with(' ')) {
                line += isSpace(each) ? ' ' : each;
            }
        }
        return excerpt(line);
    }

    Transformed& m_result;
    const Compilation& m_before;
    const Grammar& m_written;
    Transformation m_transformation;
    const Cancellation& m_cancellation;
    std::string_view m_text;
    Mentions m_mentions;
};

} // namespace

Transformed transform(Request request, Transformation transformation, const Cancellation& cancellation) {
    request.startRule.clear();
    request.seeksLostInput = false;
    Transformed result{.before = compile(std::move(request), cancellation)};
    try {
        Transformer(result, transformation, cancellation).run();
    } catch (Refusal& refusal) {
        return {.before = result.before, .remarks = {{std::move(refusal.diagnostic)}}};
    }
    return result;
}

Remark whyUnchanged(Transformation transformation) {
    switch (transformation) {
    case Transformation::RemoveLeftRecursion:
        return {&problems::transformFindsNoLeftRecursion};
    case Transformation::LeftFactor:
        return {&problems::transformFindsNoCommonStart};
    case Transformation::RemoveUseless:
        return {&problems::transformFindsNoUselessRule};
    case Transformation::RemoveEmpty:
        return {&problems::transformFindsNoEmptyRule};
    case Transformation::RemoveUnits:
        return {&problems::transformFindsNoUnitRule};
    case Transformation::ExpandEbnf:
        return {&problems::transformFindsNoEbnf};
    case Transformation::LayerPrecedence:
        break;
    }
    return {&problems::transformFindsNoOperators};
}

} // namespace pw
