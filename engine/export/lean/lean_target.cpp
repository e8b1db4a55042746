#include "export/lean/lean_target.h"

#include "diagnostics/export_problems.h"
#include "diagnostics/export_problems_lean.h"
#include "export/lean/character_lexer.h"
#include "export/lean/header.h"
#include "export/lean/layout.h"
#include "export/lean/lean_text.h"
#include "export/lean/theorems.h"
#include "export/lean/values.h"
#include "export/naming.h"
#include "lexer/spelling_lexer.h"
#include "text/composing.h"
#include "text/qt_strings.h"

#include <QDirIterator>

#include <set>

namespace pw::lean {
namespace {

using Names = std::vector<std::string>;

std::string markLine() {
    return "-- " + std::string(generatedMark) + ". Export again instead of editing.\n";
}

/// Lake builds targets by name, and on some systems names that differ only in case are one file.
std::string programName(const std::string& stem) {
    return NameScope("parser verified imports roundtrip").claim(identifierOf(stem, NameStyle::Snake));
}

/// Whether it is single symbols and then one action, as a typed export needs.
bool isTypable(const Alternative& alternative) {
    const std::span<const Element> elements = alternative.elements;
    const auto isSymbol = [](const Element& element) {
        return (element.kind == Element::Kind::Token || element.kind == Element::Kind::Rule) &&
               element.repeat == Element::Repeat::Once;
    };
    return !elements.empty() && elements.back().kind == Element::Kind::Action &&
           elements.back().code.set.empty() &&
           std::ranges::all_of(elements.first(elements.size() - 1), isSymbol);
}

/// Any format can name a token type, but not every reader makes sure of the rest. Throws `Refusal`.
bool carriesActions(const ExportJob& job) {
    const Grammar& grammar = job.compilation->grammar;
    if (job.options.actions == noActions || !findExportOption(grammar, "tokentype")) {
        return false;
    }
    for (const Rule& rule : grammar.rules) {
        const auto other = std::ranges::find_if_not(rule.alternatives, isTypable);
        if (other != rule.alternatives.end()) {
            job.problems.report(problems::leanUntypedAlternative, other->span);
            return false;
        }
    }
    const std::string* end = findExportOption(grammar, "eof");
    if (!end || std::ranges::count(grammar.tokens, *end, &Token::name) == 0) {
        throw Refusal{
            makeDiagnostic(problems::leanBadSetting, {}, {"eof", stringLiteral(end ? *end : ""), "EOF"})};
    }
    return true;
}

struct Imports {
    Names modules;
    /// Their code runs while the importer is checked, for `native_decide`.
    Names evaluated;
    /// Their private tables are seen.
    Names opened;
};

class PackageWriter {
public:
    explicit PackageWriter(const ExportJob& job)
        : m_job(job), m_grammar(job.compilation->grammar), m_layout(job),
          m_subject{*job.compilation, *job.compilation->lr, Numbering(*job.compilation->lr),
                    carriesActions(job)} {
        m_header = readHeader(blockAt(HostBlock::Place::Prolog));
        m_isModule = m_layout.allowsModule(m_header.imports);
    }

    std::vector<SourceFile> write() {
        m_values = {{"base", m_layout.base()}, {"header", m_header.body}, {"opens", m_header.opens}};
        if (m_subject.isTyped) {
            m_values["isTyped"];
        }
        reportDifferences();
        addGrammarValues(m_subject, m_values);
        addTableValues(m_subject, m_job.cancellation, m_values);
        prepareLexer();
        addModules();
        addRoundtrips();
        addUsersModules();
        addLakefile();
        addRuntime();
        return std::move(m_files);
    }

private:
    std::string blockAt(HostBlock::Place place) const {
        const auto block = std::ranges::find(m_grammar.hostBlocks, place, &HostBlock::place);
        return m_subject.isTyped && block != m_grammar.hostBlocks.end()
                   ? pasted(block->code, m_job.compilation->sources)
                   : "";
    }

    bool hasLexer() const { return m_values.contains("hasLexer"); }
    std::string library(const std::string& name) const { return m_layout.runtime() + '.' + name; }

    void reportDifferences() {
        const LrAnalysis& lr = m_subject.lr;
        if (lr.resolution.conflicts.empty()) {
            m_values["isComplete"];
        } else {
            const Conflict& first = lr.resolution.conflicts.front();
            const ProductionId production =
                first.verdicts.empty() ? first.reductionsLeft.front() : first.verdicts.front().production;
            m_job.problems.report(problems::leanIncomplete, lr.grammar.productions[production].span);
        }
        if (m_grammar.acceptsPrefix) {
            m_job.problems.report(problems::leanNeedsEnd, {});
        }
        if (m_grammar.errorToken && lr.grammar.symbols[symbolOf(*m_grammar.errorToken)].isUseful) {
            m_job.problems.report(problems::leanLacksRecovery, {});
        }
    }

    void prepareLexer() {
        if (m_subject.isTyped && (m_grammar.lexer || (m_header.imports.empty() && !headerNamesTokenType()))) {
            m_values["tokenDeclaration"] = tokenDeclaration(m_subject);
        }
        if (m_subject.isTyped && !m_grammar.lexer) {
            return;
        }
        LexerSpec spec = m_grammar.lexer ? *m_grammar.lexer : spellingLexer(m_grammar);
        if (m_subject.isTyped) {
            // These stand for what an action's term decides, and here the term runs.
            std::erase_if(spec.rules, [](const LexerRule& rule) { return rule.isImplicit && rule.pattern; });
        }
        try {
            const CharacterLexer lexer(spec, m_job.cancellation);
            addLexerValues(m_subject, lexer, m_values);
            m_values.insert({{"hasLexer", ""}, {"lexerHeader", blockAt(HostBlock::Place::Lexer)}});
            if (lexer.widenedRule()) {
                m_job.problems.report(problems::leanReadsCharacters, *lexer.widenedRule());
            }
        } catch (const BeyondLeanLexer& cause) {
            m_job.problems.report(problems::leanLacksLexer, cause.span);
        }
    }

    bool headerNamesTokenType() const {
        return m_header.body.find(m_subject.tokenType()) != std::string::npos;
    }

    /// Returns the module's text.
    std::string& addModule(const std::string& role, const std::string& form, const Imports& imports) {
        std::string head = markLine() + (m_isModule ? "module\n" : "");
        for (const Names* names : {&imports.modules, &imports.evaluated}) {
            for (const std::string& name : *names) {
                head += (m_isModule ? "public import " : "import ") + name + '\n';
            }
        }
        for (const std::string& name : m_isModule ? imports.evaluated : Names()) {
            head += "meta import " + name + '\n';
        }
        for (const std::string& name : m_isModule ? imports.opened : Names()) {
            head += "import all " + name + '\n';
        }
        m_values["head"] = head;
        m_values["public"] = m_isModule ? "public " : "";
        m_values["exposed"] = m_isModule ? "@[expose] public section" : "section";
        return m_files
            .emplace_back(m_layout.pathOf(m_layout.module(role)), renderTemplate("lean/" + form, m_values))
            .text;
    }

    void addProofs(const std::string& role, const std::string& form, const Imports& imports) {
        std::string& text = addModule(role, form, imports);
        text += axiomReport(text, m_layout.base() + role);
    }

    void addModules() {
        Names shared = m_header.imports;
        shared.push_back(library(m_subject.isTyped ? "Grammar" : "Term"));
        const auto with = [](Names names, const Names& more) {
            names.insert(names.end(), more.begin(), more.end());
            return names;
        };
        const Names lexer = hasLexer() ? Names{m_layout.module("Lexer")} : Names();
        const Names both = with(lexer, {m_layout.module("Parser")});
        addModule("Parser", "parser", {with(hasLexer() ? lexer : shared, {library("Driver")})});
        if (hasLexer()) {
            addModule("Lexer", "lexer", {with(shared, {library("Scanner")})});
        }
        addProofs("Verified", "verified", {{}, with(both, {library("Proofs")}), both});
        if (m_job.options.withMain) {
            if (!hasLexer()) {
                throw Refusal{makeDiagnostic(problems::leanMainNeedsLexer, {})};
            }
            m_values.insert({{"program", stringLiteral(programName(m_job.stem))},
                             {"mainModule", m_layout.module("Main")}});
            addModule("Main", "main", {{m_layout.module("Parser"), library("Program")}});
        }
    }

    /// Whether a roundtrip is asked for and can be had.
    bool takesRoundtrip(const std::string& option, bool isPossible, const std::string& need) {
        const bool isAsked = m_subject.isTyped && m_subject.option(option) != nullptr;
        if (isAsked && !isPossible) {
            m_job.problems.report(problems::leanLacksRoundtrip, {}, {option, need});
        }
        return isAsked && isPossible;
    }

    void addRoundtrips() {
        Names modules;
        if (takesRoundtrip("roundtrip_lexer", hasLexer(), "%lexer")) {
            m_values["lexemeTheorems"] = lexemeTheorems(m_subject, m_layout.base(), m_job.cancellation);
            addProofs("LexerRoundtrip", "lexer_roundtrip", {{}, {m_layout.module("Lexer")}});
            modules.push_back(stringLiteral(m_layout.module("LexerRoundtrip")));
        }
        const std::string printer = m_layout.module("Unparse");
        const bool printsTokens = takesRoundtrip(
            "roundtrip_parser", !m_layout.copiesImports() || m_layout.sourceOf(printer), printer);
        if (takesRoundtrip("roundtrip_format", hasLexer() && printsTokens,
                           hasLexer() ? "roundtrip_parser" : "%lexer")) {
            m_values["render"] = *m_subject.option("roundtrip_format");
        }
        if (printsTokens) {
            m_header.imports.push_back(printer);
            m_isModule = m_layout.allowsModule(m_header.imports);
            m_values["unparse"] = *m_subject.option("roundtrip_parser");
            addProofs("ParserRoundtrip", "parser_roundtrip", {{}, {m_layout.module("Parser"), printer}});
            modules.push_back(stringLiteral(m_layout.module("ParserRoundtrip")));
        }
        if (!modules.empty()) {
            m_values["roundtripModules"] = joined(modules, ", ");
        }
    }

    /// Copies them or asks for them, and notes where Lake must look.
    void addUsersModules() {
        std::set<std::string> seen;
        for (const char* role : {"Lexer", "Parser"}) {
            seen.insert(m_layout.module(role));
        }
        m_roots = seen;
        m_roots.insert(m_layout.runtime());
        for (Names work = m_header.imports; !work.empty();) {
            const std::string module = std::move(work.back());
            work.pop_back();
            if (isStandard(module) || module.starts_with(library("")) || !seen.insert(module).second) {
                continue;
            }
            m_roots.insert(module);
            const std::optional<std::string> source = m_layout.sourceOf(module);
            std::ranges::move(readHeader(source.value_or("")).imports, std::back_inserter(work));
            if (source && m_layout.copiesImports()) {
                m_files.push_back({m_layout.pathOf(module), markLine() + *source});
            } else if (!m_layout.isInFolder(module) && !m_layout.hasOwnPackage()) {
                m_job.problems.report(problems::leanImportMissing, {}, {module, m_layout.pathOf(module)});
            }
        }
    }

    void addLakefile() {
        if (m_layout.hasOwnPackage()) {
            m_job.problems.report(problems::leanKeepsLakefile, {}, {m_layout.module("Verified")});
            return;
        }
        std::set<std::string> globs;
        for (const std::string& module : m_roots) {
            globs.insert(stringLiteral(module.substr(0, module.find('.')) + ".*"));
        }
        m_values.insert({{"globs", joined(std::vector(globs.begin(), globs.end()), ", ")},
                         {"package", m_layout.package()},
                         {"sourceFolder", stringLiteral(m_layout.sourceFolder())},
                         {"parserModule", m_layout.module("Parser")},
                         {"verifiedModule", m_layout.module("Verified")}});
        m_files.push_back({"lakefile.toml", renderTemplate("lean/lakefile", m_values)});
    }

    void addRuntime() {
        const QString root = QStringLiteral(":/runtimes/lean/Parsewright/");
        std::set<QString> paths;
        for (QDirIterator files(root, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            paths.insert(files.next());
        }
        for (const QString& path : paths) {
            const QString name = QDir(root).relativeFilePath(path).section(u'.', 0, 0).replace(u'/', u'.');
            const QString text =
                toQString(bundledFile(path.mid(2).toStdString()))
                    .replace(QStringLiteral("import Parsewright."), toQString("import " + library("")));
            m_files.push_back(
                {m_layout.pathOf(library(name.toStdString())), markLine() + text.toStdString()});
        }
    }

    const ExportJob& m_job;
    const Grammar& m_grammar;
    const Layout m_layout;
    Subject m_subject;
    Header m_header;
    bool m_isModule = false;
    std::set<std::string> m_roots;
    TemplateValues m_values;
    std::vector<SourceFile> m_files;
};

} // namespace
} // namespace pw::lean

namespace pw {

std::vector<SourceFile> generateLean(const ExportJob& job) {
    const Compilation& compilation = *job.compilation;
    if (!compilation.lr || !compilation.lr->resolution.trie.nodes.empty()) {
        throw Refusal{makeDiagnostic(problems::leanNeedsLr, {}, {titleOf(compilation.method)})};
    }
    if (job.options.withTrace) {
        throw Refusal{makeDiagnostic(problems::leanLacksTrace, {})};
    }
    return lean::PackageWriter(job).write();
}

} // namespace pw
