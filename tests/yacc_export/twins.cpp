#include "twins.h"

#include "diagnostics/wording.h"
#include "pipeline/compilation.h"

namespace pw::test {
namespace {

QStringList linesOf(const Finished& finished) {
    return (finished.out + finished.error + "status " + QString::number(finished.status)).split('\n');
}

} // namespace

Export exportAsYacc(const SourceFile& grammar, const YaccSettings& settings) {
    return exportParser(compile({.format = Format::Yacc, .grammar = grammar, .seeksLostInput = false}),
                        {.target = "c", .settings = settings, .asYacc = true});
}

void Twins::write(const QString& name, std::string_view text) const {
    bisons.write(name, text);
    ours.write(name, text);
}

QString Twins::generate(const SourceFile& grammar, const YaccSettings& settings) const {
    const QString name = QString::fromStdString(grammar.name);
    write(name, grammar.text);
    QStringList arguments{"-d", "-Wnone", name};
    for (const auto& [option, value] : settings) {
        arguments << QString::fromStdString("--" + option).append('=').append(value.c_str());
    }
    if (const Finished bison = bisons.run("bison", arguments); bison.status != 0) {
        return "Bison: " + bison.error;
    }
    const Export exported = exportAsYacc(grammar, settings);
    writeExport(exported.files, ours.path({}));
    return exported.problems.empty() ? QString() : messageOf(exported.problems.front());
}

QString Twins::build(const QString& compiler, const QStringList& arguments,
                     const QStringList& ourOptions) const {
    const QStringList common = arguments + QStringList{"-o", "program"};
    if (const Finished theirs = bisons.run(compiler, common); theirs.status != 0) {
        return "Bison's: " + theirs.error;
    }
    return ours.run(compiler, ourOptions + common).error.left(4000);
}

QString Twins::difference(const QByteArray& input, const QStringList& arguments) {
    constexpr qsizetype linesShown = 14;
    m_lastRun = ours.run(ours.path("program"), arguments, input);
    const QStringList expected = linesOf(bisons.run(bisons.path("program"), arguments, input));
    const QStringList actual = linesOf(m_lastRun);
    const qsizetype at = std::ranges::mismatch(expected, actual).in1 - expected.begin();
    if (at == expected.size()) {
        return {};
    }
    const qsizetype first = std::max<qsizetype>(at - linesShown, 0);
    return "after\n" + expected.mid(first, at - first).join('\n') + "\nBison: " + expected[at] +
           "\nours:  " + actual.mid(at, 4).join('\n');
}

const QStringList& strictOptions() {
    static const QStringList options{"-Wall",
                                     "-Wextra",
                                     "-Wshadow",
                                     "-Wconversion",
                                     "-pedantic",
                                     "-Wundef",
                                     "-fsanitize=address,undefined",
                                     "-fno-sanitize-recover=all"};
    return options;
}

} // namespace pw::test
