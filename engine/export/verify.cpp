#include "export/verify.h"

#include "base/limits.h"
#include "diagnostics/export_problems.h"
#include "diagnostics/wording.h"
#include "export/program_preview.h"
#include "export/toolchain.h"
#include "pipeline/compilation.h"
#include "run/inclusion.h"
#include "testing/sentences.h"
#include "testing/test_file.h"
#include "text/qt_strings.h"
#include "text/text_file.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <map>

namespace pw {
namespace {

using Compiled = std::shared_ptr<const Compilation>;

constexpr uint32_t generatedCount = 40;
/// No command line is too long with so many inputs.
constexpr size_t batchSize = 200;
constexpr int runSeconds = 120;

class Verify {
    Q_DECLARE_TR_FUNCTIONS(Verify)
};

/// From a little before the first difference.
QString differingPart(std::string_view text, std::string_view other) {
    constexpr qsizetype before = 120;
    constexpr qsizetype length = 600;
    const QString own = toQString(text);
    const qsizetype at = std::ranges::mismatch(own, toQString(other)).in1 - own.begin();
    const qsizetype from = std::max<qsizetype>(at - before, 0);
    const QString ellipsis(u'…');
    return (from > 0 ? ellipsis : QString()) + own.mid(from, length).trimmed() +
           (from + length < own.size() ? ellipsis : QString());
}

std::string differenceOf(const ProgramOutput& preview, const ProgramOutput& exported) {
    const std::string wanted = preview.headlines + preview.trees;
    const std::string found = exported.headlines + exported.trees;
    return Verify::tr("Preview, with status %1:\n%2\n\nExport, with status %3:\n%4")
        .arg(QString::number(preview.status), differingPart(wanted, found), QString::number(exported.status),
             differingPart(found, wanted))
        .toStdString();
}

/// One export, in a folder of its own.
class Build {
public:
    Build(const Target& target, std::vector<NamedCheck>& checks, const Cancellation& cancellation)
        : m_target(target), m_checks(checks), m_cancellation(cancellation) {}

    /// Adds a check, unless there is nothing to build or to run. Returns whether there is a program to run.
    bool make(const Compiled& compilation, const ExportOptions& options, const QString& title) {
        const Export exported = exportParser(compilation, options, m_cancellation);
        NamedCheck check{title.toStdString(), !exported.isRefused()};
        for (const Diagnostic& problem : exported.problems) {
            check.detail +=
                problem.severity == Severity::Error ? messageOf(problem).toStdString() + '\n' : "";
        }
        if (!check.hasPassed) {
            m_checks.push_back(std::move(check));
            return false;
        }
        m_recipe = m_target.recipe(exported);
        if (m_recipe.build.empty() && !m_isRun) {
            return false;
        }
        if (!m_folder.isValid()) {
            throw FileError{m_folder.errorString()};
        }
        writeExport(exported.files, m_folder.path());
        for (size_t step = 0; check.hasPassed && step < m_recipe.build.size(); ++step) {
            const ToolRun tool = runTool(m_recipe.build[step], m_folder.path(), m_cancellation);
            check.hasPassed = tool.hasSucceeded();
            check.detail += troubleOf(tool, m_recipe.build[step]) + tool.out + tool.error;
        }
        if (check.hasPassed && !m_recipe.run.empty() && m_isRun) {
            const ToolRun usage = runTool(m_recipe.run, m_folder.path(), m_cancellation, runSeconds);
            check.hasPassed = usage.ending == ToolRun::Ending::Exited;
            check.detail += troubleOf(usage, m_recipe.run);
        }
        m_checks.push_back(check);
        return check.hasPassed && !m_recipe.run.empty();
    }

    /// For an export with the user's code in it.
    Build& neverRun() {
        m_isRun = false;
        return *this;
    }

    /// A check for each input.
    std::vector<NamedCheck> compare(const Parser& parser, std::span<const VerifyInput> inputs) {
        std::vector<NamedCheck> checks;
        while (!inputs.empty()) {
            const bool isTokenList = inputs.front().isTokenList;
            std::vector<SourceFile> files;
            for (; !inputs.empty() && inputs.front().isTokenList == isTokenList && files.size() < batchSize;
                 inputs = inputs.subspan(1)) {
                files.push_back(fileFor(parser, inputs.front()));
                checks.push_back({inputs.front().title, true});
            }
            findDifferences(parser, files, isTokenList, std::span(checks).last(files.size()));
        }
        return checks;
    }

private:
    std::string troubleOf(const ToolRun& tool, const CommandLine& command) const {
        const QString program = toQString(command.front());
        switch (tool.ending) {
        case ToolRun::Ending::NotFound:
            return messageOf(makeDiagnostic(problems::toolMissing, {},
                                            {command.front(), std::string(m_target.packages)}))
                .toStdString();
        case ToolRun::Ending::Crashed:
            return Verify::tr("%1 crashed.\n").arg(program).toStdString();
        case ToolRun::Ending::TimedOut:
            return Verify::tr("%1 took too long, and was stopped.\n").arg(program).toStdString();
        default:
            return {};
        }
    }

    SourceFile fileFor(const Parser& parser, const VerifyInput& input) {
        if (const QFileInfo own(toQString(input.path));
            includesFiles(parser) && own.isFile() &&
            readTextFile(own.filePath(), limits::inputBytes).text == input.text) {
            return {own.absoluteFilePath().toStdString(), input.text};
        }
        const QString path = m_folder.filePath(QStringLiteral("input-%1.txt").arg(++m_fileCount));
        // A text that begins as a byte order mark does needs one before it.
        writeTextFile(path, input.text,
                      QStringConverter::encodingForData(input.text) ? MarkedEncoding(QStringConverter::Utf8)
                                                                    : std::nullopt);
        return {path.toStdString(), input.text};
    }

    /// Empty if there is none.
    std::string differenceOn(const Parser& parser, std::span<const SourceFile> files,
                             bool isTokenList) const {
        for (const bool asJson : {false, true}) {
            CommandLine command = m_recipe.run;
            command.insert(command.end(), {"--format", asJson ? "json" : "term"});
            if (isTokenList) {
                command.emplace_back("--tokens");
            }
            ProgramOutput preview;
            for (const SourceFile& file : files) {
                m_cancellation.throwIfRequested();
                command.push_back(file.name);
                preview.append(previewProgram(parser, file, isTokenList, asJson));
            }
            const ToolRun run = runTool(command, m_folder.path(), m_cancellation, runSeconds);
            const ProgramOutput exported{run.out, headlinesIn(run.error), run.status};
            if (run.ending != ToolRun::Ending::Exited || exported != preview) {
                return troubleOf(run, command) + differenceOf(preview, exported);
            }
        }
        return {};
    }

    /// Starting a program can take long, so inputs run together, and are halved where they differ.
    void findDifferences(const Parser& parser, std::span<const SourceFile> files, bool isTokenList,
                         std::span<NamedCheck> checks) const {
        const std::string difference = differenceOn(parser, files, isTokenList);
        const size_t half = files.size() / 2;
        if (!difference.empty() && half > 0) {
            findDifferences(parser, files.first(half), isTokenList, checks.first(half));
            findDifferences(parser, files.subspan(half), isTokenList, checks.subspan(half));
        }
        if (!difference.empty() && std::ranges::all_of(checks, &NamedCheck::hasPassed)) {
            checks.front() = {checks.front().name, false, difference};
        }
    }

    const Target& m_target;
    std::vector<NamedCheck>& m_checks;
    const Cancellation& m_cancellation;
    QTemporaryDir m_folder;
    Recipe m_recipe;
    bool m_isRun = true;
    int m_fileCount = 0;
};

/// One check for them all, which tells of the first that differ.
void compareOnGenerated(Build& build, const Parser& parser, std::vector<NamedCheck>& checks,
                        const Cancellation& cancellation) {
    constexpr size_t mostShown = 5;
    std::vector<VerifyInput> inputs;
    for (std::string& text : sampleInputs(parser, 1, generatedCount, cancellation)) {
        inputs.push_back({.text = std::move(text)});
    }
    const std::vector<NamedCheck> results = build.compare(parser, inputs);
    NamedCheck all{Verify::tr("Generated inputs: %1").arg(inputs.size()).toStdString(), true};
    for (size_t number = 0, shown = 0; number < results.size() && shown < mostShown; ++number) {
        if (!results[number].hasPassed) {
            all.hasPassed = false;
            all.detail += Verify::tr("Input: %1\n\n%2\n\n")
                              .arg(toQString(inputs[number].text), toQString(results[number].detail))
                              .toStdString();
            ++shown;
        }
    }
    checks.push_back(std::move(all));
}

void compileActions(const Compiled& compilation, ExportOptions options, const Target& target,
                    std::vector<NamedCheck>& checks, const Cancellation& cancellation) {
    Diagnostics notes;
    const std::string set = chooseActionSet(*compilation, options.actions, target, notes);
    options.withMain = std::ranges::none_of(compilation->grammar.hostBlocks, [&](const HostBlock& block) {
        static const QRegularExpression main(QStringLiteral(R"(\bmain\s*\()"));
        return block.code.set == set && toQString(block.code.text).contains(main);
    });
    if (!set.empty()) {
        Build(target, checks, cancellation)
            .neverRun()
            .make(compilation, options, Verify::tr("It builds with the actions of %1").arg(toQString(set)));
    }
}

void compareFrom(const std::string& start, Compiled compilation, const ExportOptions& options,
                 const Target& target, const std::vector<VerifyInput>& inputs,
                 std::vector<NamedCheck>& checks, const Cancellation& cancellation) {
    if (!start.empty()) {
        const Sources& sources = compilation->sources;
        Request request = requestWith(*compilation, std::string(sources.text(sources.fileSpan(0))));
        request.startRule = start;
        compilation = compile(std::move(request), cancellation);
    }
    Build build(target, checks, cancellation);
    if (build.make(compilation,
                   {.target = options.target, .withMain = true, .actions = std::string(noActions)},
                   start.empty() ? Verify::tr("It builds")
                                 : Verify::tr("It builds from %1").arg(toQString(start)))) {
        const Parser parser(compilation, cancellation);
        std::ranges::move(build.compare(parser, inputs), std::back_inserter(checks));
        if (start.empty()) {
            compareOnGenerated(build, parser, checks, cancellation);
        }
    }
}

} // namespace

std::vector<VerifyInput> inputsOfTests(const SourceFile& tests) {
    const TestFile file = readTestFile(tests.text);
    std::vector<VerifyInput> inputs;
    for (const TestCase& test : file.tests) {
        if (test.input && test.isSound) {
            inputs.push_back({.title = Verify::tr("Test: %1").arg(toQString(test.name)).toStdString(),
                              .text = *test.input,
                              .startRule = (test.start.value.empty() ? file.start : test.start).value});
        }
    }
    return inputs;
}

std::vector<NamedCheck> verifyExport(const Compiled& compilation, const ExportOptions& options,
                                     const Target& target, const std::vector<VerifyInput>& inputs,
                                     const Cancellation& cancellation) {
    if (target.prove) {
        return target.prove(compilation, options, cancellation);
    }
    const Grammar& grammar = compilation->grammar;
    std::map<std::string, std::vector<VerifyInput>> byStart{{{}, {}}};
    for (const VerifyInput& input : inputs) {
        const bool isOwn = grammar.start && input.startRule == grammar.rules[*grammar.start].name;
        byStart[isOwn ? "" : input.startRule].push_back(input);
    }
    std::vector<NamedCheck> checks;
    try {
        for (const auto& [start, group] : byStart) {
            if (checks.empty() || checks.front().hasPassed) {
                compareFrom(start, compilation, options, target, group, checks, cancellation);
            }
        }
        if (checks.front().hasPassed) {
            compileActions(compilation, options, target, checks, cancellation);
        }
    } catch (const FileError& error) {
        checks.push_back({error.message.toStdString()});
    } catch (const Refusal& refusal) {
        checks.push_back({messageOf(refusal.diagnostic).toStdString()});
    }
    return checks;
}

} // namespace pw
