#include "convert/convert.h"
#include "convert/pwg_lexer_writer.h"
#include "convert/pwg_rule_writer.h"
#include "convert/pwg_writer.h"
#include "readers/common/characters.h"
#include "text/composing.h"

#include <QCoreApplication>

#include <set>

namespace pw::convert {
namespace {

class Markdown {
    Q_DECLARE_TR_FUNCTIONS(Markdown)
};

/// More backquotes in a row than `text` has, so that nothing in it can end the code.
std::string fenceFor(std::string_view text, size_t least) {
    size_t run = 0;
    for (const char each : text) {
        run = each == '`' ? run + 1 : 0;
        least = std::max(least, run + 1);
    }
    std::string fence(least, '`');
    return fence;
}

std::string codeBlock(const std::string& lines) {
    const std::string fence = fenceFor(lines, 3);
    return fence + '\n' + lines + fence + '\n';
}

/// `name` is as .pwg writes it, and so on one line.
std::string codeSpan(const std::string& name) {
    const std::string fence = fenceFor(name, 1);
    return fence.size() == 1 ? fence + name + fence : fence + ' ' + name + ' ' + fence;
}

std::string section(const QString& title, const std::string& lines) {
    return lines.empty() ? "" : "## " + title.toStdString() + "\n\n" + codeBlock(lines);
}

IdVector<RuleId, std::set<RuleId>> usersOfRules(const Grammar& grammar) {
    IdVector<RuleId, std::set<RuleId>> users(grammar.rules.size());
    for (const RuleId id : grammar.rules.ids()) {
        for (const Alternative& alternative : grammar.rules[id].alternatives) {
            forEachElement(alternative.elements, [&](const Element& element) {
                if (element.kind == Element::Kind::Rule && element.rule != id) {
                    users[element.rule].insert(id);
                }
            });
        }
    }
    return users;
}

} // namespace
} // namespace pw::convert

namespace pw {

std::string writeMarkdown(const Grammar& grammar, Diagnostics& losses) {
    using namespace convert;
    Losses lost("Markdown", losses);
    const PwgNames names(grammar);
    const IdVector<RuleId, std::set<RuleId>> users = usersOfRules(grammar);
    Words parts{"# " + Markdown::tr("Grammar").toStdString() + '\n',
                "## " + Markdown::tr("Rules").toStdString() + '\n'};
    for (const RuleId id : grammar.rules.ids()) {
        if (grammar.rules[id].alternatives.empty()) {
            continue;
        }
        parts.push_back("### " + codeSpan(names.rules[id]) + '\n');
        parts.push_back(codeBlock(ruleText(grammar, id, grammar.rules[id].alternatives, names, lost)));
        Words usedBy;
        for (const RuleId user : users[id]) {
            usedBy.push_back(codeSpan(names.rules[user]));
        }
        if (!usedBy.empty()) {
            parts.push_back(
                Markdown::tr("Used by %1.").arg(QString::fromStdString(joined(usedBy, ", "))).toStdString() +
                '\n');
        }
    }
    parts.push_back(section(Markdown::tr("Tokens"), tokensText(grammar, names, lost)));
    parts.push_back(section(Markdown::tr("Settings"),
                            paragraphs({settingsText(grammar), symbolDirectivesText(grammar, names)})));
    parts.push_back(section(Markdown::tr("Host code"), hostBlocksText(grammar)));
    return paragraphs(std::move(parts));
}

} // namespace pw
