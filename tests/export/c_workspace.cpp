#include "c_workspace.h"

namespace pw::test {

Finished CWorkspace::cli(const QStringList& arguments, const QByteArray& input) const {
    return run(PARSEWRIGHT_CLI, arguments, input);
}

QString CWorkspace::exportTo(const QString& target, const QString& grammar,
                             const QStringList& options) const {
    const Finished finished = cli(QStringList{"export", grammar, "--target", target, "-o", "."} + options);
    return finished.status == 0 ? finished.error : "failed: " + finished.error;
}

QString CWorkspace::build(const QString& compiler, const QStringList& sources) const {
    QStringList options{compiler.endsWith("++") ? "-std=c++17" : "-std=c99",
                        "-Wall",
                        "-Wextra",
                        "-Wshadow",
                        "-Wconversion",
                        "-pedantic",
                        "-o",
                        "program"};
    // Debian's clang comes without the sanitizers' libraries.
    if (!compiler.startsWith("clang")) {
        options << "-fsanitize=address,undefined" << "-fno-sanitize-recover=all";
    }
    const Finished finished = run(compiler, options + sources);
    return finished.status == 0 ? finished.error : "failed: " + finished.error;
}

Finished CWorkspace::runProgram(const QStringList& arguments, const QByteArray& input) const {
    return run(path("program"), arguments, input);
}

} // namespace pw::test
