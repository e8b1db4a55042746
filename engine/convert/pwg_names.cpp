#include "convert/pwg_names.h"

#include "convert/names.h"
#include "text/composing.h"

namespace pw::convert {

PwgNames::PwgNames(const Grammar& grammar) {
    DistinctNames taken;
    for (const Rule& rule : grammar.rules) {
        rules.add(nameText(taken.claim(rule.name)));
    }
    for (const Token& token : grammar.tokens) {
        const std::string name = taken.claim(token.name);
        tokens.add(textOfLiteralName(name) ? name : nameText(name));
        isRenamed.add(name != token.name);
    }
}

std::string nameText(std::string_view name) {
    return isPlainName(name) && name != "null" ? std::string(name) : quotedIn(name, '`');
}

std::string codeText(const HostCode& code) {
    size_t braces = 2;
    size_t run = 0;
    for (const char each : code.text) {
        run = each == '}' ? run + 1 : 0;
        braces = std::max(braces, run + 1);
    }
    return (code.set.empty() ? "" : '@' + nameText(code.set) + ' ') + std::string(braces, '{') + ' ' +
           code.text + ' ' + std::string(braces, '}');
}

std::string attributesText(const Words& attributes) {
    return attributes.empty() ? "" : " [" + joined(attributes, ", ") + ']';
}

} // namespace pw::convert
