#include "export/lean/header.h"

#include "readers/common/characters.h"
#include "readers/lig/lean_source.h"

#include <algorithm>

namespace pw::lean {
namespace {

using lig::LeanTerm;
using lig::LeanWord;

std::string outermostOpens(LeanTerm words, std::string_view text) {
    std::string opens;
    int depth = 0;
    for (size_t at = 0; at < words.size(); at += words[at].extent) {
        depth += isAmong(words[at].text, {"namespace", "section", "mutual"}) ? 1
                 : words[at].text == "end"                                   ? -1
                                                                             : 0;
        if (words[at].text != "open" || depth != 0) {
            continue;
        }
        const size_t end = lig::findOutsideBrackets(words, at + 1, [&](const LeanWord& word) {
            return word.text == "in" || (word.beginsLine && word.column <= words[at].column);
        });
        if (end == words.size() || words[end].text != "in") {
            const uint32_t begin = words[at].span.begin;
            opens.append(text.substr(begin, words[end - 1].span.end - begin)).append("\n");
        }
    }
    return opens;
}

} // namespace

Header readHeader(std::string_view text) {
    const HostCode code{.text = std::string(text)};
    const std::vector<LeanWord> all = lig::leanWords(code);
    Header header{.isModule = !all.empty() && all[0].text == "module"};
    size_t read = header.isModule ? 1 : 0;
    for (size_t at = read; at + 1 < all.size(); ++at) {
        if (all[at].text == "import") {
            at += all[at + 1].text == "all" && at + 2 < all.size() ? 2 : 1;
            header.imports.emplace_back(all[at].text);
            read = at + 1;
        } else if (!isAmong(all[at].text, {"public", "meta"})) {
            break;
        }
    }
    header.body = text.substr(read == 0 ? 0 : all[read - 1].span.end);
    header.opens = outermostOpens(LeanTerm(all).subspan(read), text);
    return header;
}

} // namespace pw::lean
