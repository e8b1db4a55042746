#pragma once

#include "text/replacement.h"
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
    const QString& pathOrName() const { return m_path.isEmpty() ? m_name : m_path; }
    MarkedEncoding encoding() const { return m_encoding; }
    /// What the file is known to hold: the bytes that were last read or saved.
    const Snapshot& saved() const { return m_saved; }
    bool isModified() const { return !m_history.isClean(); }
    QUndoStack& history() { return m_history; }
    /// The bytes to insert for a text, whose lines then end as the document's first does.
    std::string withOwnLineEnds(QString text) const;

    void reset(TextFile file, const QString& name, const QString& path = {});
    /// For one that has no file.
    void setName(const QString& name);
    /// Notes that a snapshot of it, which need not be the newest, is now in that file.
    void noteSaved(const QString& path, const Snapshot& written);
    /// Takes what its file now holds. Can be undone.
    void reload(const TextFile& file);
    /// Notes what its file now holds, and keeps its own bytes to be saved over that.
    void overrule(std::string fileText);
    /// Can be undone. Characters typed in a row are undone together.
    void replace(Span span, std::string text);
    /// As one step to undo, which leaves the text cursor alone.
    void replace(Replacements replacements);
    void replaceAll(std::string_view text);
    /// Undoing or redoing either document's part does the other's too, unless that has been edited since.
    void replaceTogether(Replacements replacements, Document& other, Replacements inOther);

signals:
    void wasReset();
    /// All new bytes lie in `inserted`. An edit made of replacements gives them too.
    void edited(pw::Span inserted, const pw::Replacements& replacements);
    /// After either of the two above.
    void changed();
    /// The name, or whether it is modified.
    void statusChanged();
    void savedChanged();

private:
    class Batch;
    class Edit;

    void apply(Span span, std::string_view text);
    void markSaved();

    Snapshot m_bytes = std::make_shared<const std::string>();
    Snapshot m_saved = m_bytes;
    MarkedEncoding m_encoding;
    QString m_path;
    QString m_name;
    QUndoStack m_history;
};

} // namespace pw
