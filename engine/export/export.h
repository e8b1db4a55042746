#pragma once

#include "text/sources.h"

class QString;

namespace pw {

class Parser;

struct ExportOptions {
    bool withMain = false;
};

/// A self-contained C++17 parser: a header and a source file, named after the grammar's file.
/// The grammar must have no errors.
std::vector<SourceFile> exportCpp(const Parser& parser, const ExportOptions& options);

/// The paths in `directory` that `writeExport` would replace although no export wrote them.
std::vector<QString> foreignFiles(const std::vector<SourceFile>& files, const QString& directory);

/// Makes the directory if need be. Throws `FileError`.
void writeExport(const std::vector<SourceFile>& files, const QString& directory);

} // namespace pw
