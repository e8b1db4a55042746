#include "session/document.h"

#include <QFileInfo>

namespace pw {

class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, Span span, std::string inserted)
        : m_document(document), m_begin(span.begin),
          m_removed(document.bytes().substr(span.begin, span.size())), m_inserted(std::move(inserted)) {}

    void redo() override { m_document.apply(spanOf(m_removed), m_inserted); }
    void undo() override { m_document.apply(spanOf(m_inserted), m_removed); }
    int id() const override { return 1; }

    bool mergeWith(const QUndoCommand* command) override {
        const Edit& next = *dynamic_cast<const Edit*>(command);
        if (!next.isKeystroke()) {
            return false;
        }
        if (!m_inserted.empty() && next.m_removed.empty() && next.m_begin == spanOf(m_inserted).end) {
            m_inserted += next.m_inserted;
            return true;
        }
        if (m_inserted.empty() && next.m_inserted.empty() && next.spanOf(next.m_removed).end == m_begin) {
            m_removed.insert(0, next.m_removed);
            m_begin = next.m_begin;
            return true;
        }
        return false;
    }

private:
    Span spanOf(const std::string& text) const {
        return {m_begin, m_begin + static_cast<uint32_t>(text.size())};
    }

    bool isKeystroke() const {
        constexpr size_t longestCharacter = 4;
        return m_inserted.size() + m_removed.size() <= longestCharacter &&
               m_inserted.find('\n') == std::string::npos;
    }

    Document& m_document;
    uint32_t m_begin;
    std::string m_removed;
    std::string m_inserted;
};

Document::~Document() {
    // The history would report its own clearing.
    m_history.disconnect(this);
}

Document::Document() {
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::statusChanged);
}

std::string Document::withOwnLineEnds(QString text) const {
    const size_t first = bytes().find('\n');
    const bool isCrlf = first != std::string::npos && first > 0 && bytes()[first - 1] == '\r';
    text.replace(u"\r\n"_qs, u"\n"_qs);
    return (isCrlf ? text.replace(u'\n', u"\r\n"_qs) : text).toStdString();
}

void Document::reset(TextFile file, const QString& name, const QString& path) {
    m_bytes = std::make_shared<const std::string>(std::move(file.text));
    m_encoding = file.encoding;
    m_name = name;
    m_path = path;
    m_history.clear();
    emit wasReset();
    emit changed();
    emit statusChanged();
}

void Document::saveAs(const QString& path) {
    writeTextFile(path, bytes(), m_encoding);
    m_path = path;
    m_name = QFileInfo(path).fileName();
    m_history.setClean();
    emit statusChanged();
}

void Document::replace(Span span, std::string text) {
    if (bytes().substr(span.begin, span.size()) != text) {
        m_history.push(new Edit(*this, span, std::move(text)));
    }
}

void Document::apply(Span span, std::string_view text) {
    std::string next;
    next.reserve(bytes().size() - span.size() + text.size());
    next.append(bytes().substr(0, span.begin)).append(text).append(bytes().substr(span.end));
    m_bytes = std::make_shared<const std::string>(std::move(next));
    emit edited({span.begin, span.begin + static_cast<uint32_t>(text.size())});
    emit changed();
}

} // namespace pw
