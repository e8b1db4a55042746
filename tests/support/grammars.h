#pragma once

#include "pipeline/compilation.h"
#include "run/parser.h"

#include <QString>

namespace pw::test {

using Compiled = std::shared_ptr<const Compilation>;

Compiled compileText(Format format, std::string text, std::optional<Algorithm> algorithm = {});
Compiled compileFile(const QString& path, std::optional<Algorithm> algorithm = {});
std::string fileText(const QString& path);

/// Empty if the corpus is absent.
QString corpusPath(const QString& relativePath);

/// Each as `line:column code`, between commas.
QString problemsOf(const Compilation& compilation);

/// The term, or `offset: message`.
QString outcomeOf(const Parser& parser, std::string_view input, TreeKind kind = TreeKind::Shaped);
QString outcomeOf(std::string pwgGrammar, std::string_view input, TreeKind kind = TreeKind::Shaped);

} // namespace pw::test

#define PW_NEED_CORPUS()                                                                                     \
    if (pw::test::corpusPath({}).isEmpty())                                                                  \
    QSKIP("There is no corpus at $PARSEWRIGHT_CORPUS.")
