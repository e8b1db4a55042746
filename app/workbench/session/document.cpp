#include "session/document.h"

#include <QFileInfo>
#include <QPointer>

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

class Document::Batch : public QUndoCommand {
public:
    /// Shared by the two halves of an edit to two documents.
    struct Link {
        bool isFollowing = false;
    };

    Batch(Document& document, Replacements replacements, Document* partner = nullptr,
          std::shared_ptr<Link> link = {})
        : m_document(document), m_next(std::move(replacements)), m_partner(partner), m_link(std::move(link)) {
    }

    void redo() override {
        flip();
        lead(0, &QUndoStack::redo);
    }

    void undo() override {
        flip();
        lead(-1, &QUndoStack::undo);
    }

private:
    void flip() {
        const Replacements done = std::exchange(m_next, inverseOf(m_next, m_document.bytes()));
        m_document.m_bytes = std::make_shared<const std::string>(replaced(m_document.bytes(), done));
        emit m_document.edited({m_next.front().span.begin, m_next.back().span.end}, done);
        emit m_document.changed();
    }

    /// Moves the partner's history too, if the other half is next in that direction.
    void lead(int offset, void (QUndoStack::*move)()) {
        if (!m_partner || m_link->isFollowing) {
            return;
        }
        QUndoStack& history = m_partner->history();
        const auto* half = dynamic_cast<const Batch*>(history.command(history.index() + offset));
        if (half != nullptr && half->m_link == m_link) {
            m_link->isFollowing = true;
            (history.*move)();
            m_link->isFollowing = false;
        }
    }

    Document& m_document;
    /// What takes the text to the other side of this step.
    Replacements m_next;
    QPointer<Document> m_partner;
    std::shared_ptr<Link> m_link;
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
    m_saved = m_bytes;
    m_history.clear();
    emit wasReset();
    emit changed();
    markSaved();
}

void Document::setName(const QString& name) {
    m_name = name;
    emit statusChanged();
}

void Document::noteSaved(const QString& path, const Snapshot& written) {
    m_path = path;
    m_name = QFileInfo(path).fileName();
    markSaved();
    if (written != m_bytes) {
        overrule(*written);
    }
}

void Document::reload(const TextFile& file) {
    m_encoding = file.encoding;
    replaceAll(file.text);
    markSaved();
}

void Document::overrule(std::string fileText) {
    m_saved = std::make_shared<const std::string>(std::move(fileText));
    m_history.resetClean();
    emit savedChanged();
}

void Document::markSaved() {
    m_saved = m_bytes;
    m_history.setClean();
    emit savedChanged();
    emit statusChanged();
}

void Document::replace(Replacements replacements) {
    if (!replacements.empty()) {
        m_history.push(new Batch(*this, std::move(replacements)));
    }
}

void Document::replaceAll(std::string_view text) {
    replace(differenceOf(bytes(), text));
}

void Document::replaceTogether(Replacements replacements, Document& other, Replacements inOther) {
    const auto link = std::make_shared<Batch::Link>();
    if (!replacements.empty()) {
        m_history.push(new Batch(*this, std::move(replacements), &other, link));
    }
    if (!inOther.empty()) {
        other.m_history.push(new Batch(other, std::move(inOther), this, link));
    }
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
    emit edited({span.begin, span.begin + static_cast<uint32_t>(text.size())}, {});
    emit changed();
}

} // namespace pw
