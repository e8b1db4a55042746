#include "export/rex_class.h"

#include "diagnostics/export_problems.h"
#include "export/code_search.h"
#include "export/naming.h"
#include "export/port_tables.h"
#include "pipeline/compilation.h"
#include "text/qt_strings.h"

#include <QRegularExpression>

namespace pw {

std::vector<OtherStart> otherStartsOf(const ExportJob& job) {
    const Compilation& first = *job.compilation;
    std::vector<OtherStart> others;
    if (!first.grammar.hasRexClass || !first.request.startRule.empty()) {
        return others;
    }
    for (const RuleId id : first.grammar.otherStarts) {
        const Rule& rule = first.grammar.rules[id];
        Request request = requestWith(first, std::string(first.sources.text(first.sources.fileSpan(0))));
        request.startRule = rule.name;
        request.seeksLostInput = false;
        const std::shared_ptr<const Compilation> compilation = compile(std::move(request), job.cancellation);
        if (compilation->diagnostics.hasErrors() || !compilation->analysis()) {
            job.problems.report(problems::startRuleLeftOut, rule.span, {rule.name});
            continue;
        }
        const auto tables = std::make_shared<const Tables>(*compilation, job.cancellation);
        others.push_back(
            {compilation,
             tables,
             {compilation.get(), tables.get(), job.options, job.stem,
              planActions(*compilation, *tables, job.actions.set), job.problems, job.cancellation}});
    }
    return others;
}

std::vector<std::string> parseMethodsOf(const ExportJob& job, const std::vector<OtherStart>& others) {
    NameScope scope;
    const auto methodOf = [&](const Compilation& compilation) {
        const std::string& rule = compilation.grammar.rules[*compilation.grammar.start].name;
        return scope.claim("parse_" + replaceMatches(rule, R"([^\w\p{L}]|[^\x00-\x{FFFF}])", "_"));
    };
    std::vector<std::string> methods{methodOf(*job.compilation)};
    for (const OtherStart& other : others) {
        methods.push_back(methodOf(*other.compilation));
    }
    return methods;
}

std::string escapedIdentifier(const std::string& identifier) {
    const std::string literal = portStringLiteral(identifier);
    return literal.substr(1, literal.size() - 2);
}

std::string classOpenedBy(const ActionPlan& plan, const std::string& keyword) {
    std::string code;
    for (const UserCode& prolog : plan.prologs) {
        code += plan.isRexStyle ? withoutStringsAndComments(prolog.text) + '\n' : "";
    }
    const std::string open = replaceMatches(code, R"(\{(?:[^{}]++|(?R))*+\})", ";");
    const QRegularExpression head(
        QStringLiteral(R"(\b(?:%1)\s+([\w$\p{L}]+)[^;{]*\{)").arg(toQString(keyword)));
    std::string name;
    for (const QRegularExpressionMatch& match : head.globalMatch(toQString(open))) {
        name = match.captured(1).toStdString();
    }
    return name;
}

} // namespace pw
