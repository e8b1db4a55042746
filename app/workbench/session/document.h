#pragma once

#include "base/span.h"
#include "text/text_file.h"

#include <QObject>
#include <QUndoStack>

#include <memory>

namespace pw {

/// An immutable text that jobs may hold on to.
using Snapshot = std::shared_ptr<const std::string>;

/// A file's bytes, with their history. Editors only show them, so what no edit touches is saved as it was
/// read.
class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    const Snapshot& snapshot() const { return m_bytes; }
    std::string_view bytes() const { return *m_bytes; }
    /// Empty until the document has a file.
    const QString& path() const { return m_path; }
    /// Its file's name, or the one that saving will suggest.
    const QString& name() const { return m_name; }
    bool isModified() const { return !m_history.isClean(); }
    QUndoStack& history() { return m_history; }
    /// The bytes to insert for a text, whose lines then end as the document's first does.
    std::string withOwnLineEnds(QString text) const;

    void reset(TextFile file, const QString& name, const QString& path = {});
    /// Throws `FileError`.
    void saveAs(const QString& path);
    /// Can be undone. Characters typed in a row are undone together.
    void replace(Span span, std::string text);

signals:
    void wasReset();
    /// `inserted` is where the new bytes lie.
    void edited(pw::Span inserted);
    /// After either of the two above.
    void changed();
    /// The name, or whether it is modified.
    void statusChanged();

private:
    class Edit;

    void apply(Span span, std::string_view text);

    Snapshot m_bytes = std::make_shared<const std::string>();
    MarkedEncoding m_encoding;
    QString m_path;
    QString m_name;
    QUndoStack m_history;
};

} // namespace pw
