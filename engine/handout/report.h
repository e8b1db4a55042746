#pragma once

#include "base/cancellation.h"

#include <QString>

#include <memory>
#include <string_view>

namespace pw {

class Parser;
struct Compilation;
struct Run;

/// A traced run of the grammar that a report is about.
struct ReportedRun {
    const Parser& parser;
    const Run& run;
    std::string_view input;
};

enum class Edition : uint8_t { Report, Worksheet, Key };

struct ReportRequest {
    /// It must have something to run.
    std::shared_ptr<const Compilation> compilation;
    /// May be null.
    const ReportedRun* trace = nullptr;
    Edition edition = Edition::Report;
};

// These throw `Cancelled` or `LayoutError`.

/// One HTML page that needs no other file. A worksheet holds no answer, not even hidden.
std::string reportOf(const ReportRequest& request, const Cancellation& cancellation = {});

/// Writes the page, and beside a worksheet its key. Also throws `FileError`.
void saveReport(ReportRequest request, const QString& path, const Cancellation& cancellation = {});

/// `sheet-key.html` for `sheet.html`.
QString keyPathOf(const QString& worksheetPath);

} // namespace pw
