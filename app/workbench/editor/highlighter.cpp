#include "editor/highlighter.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>
#include <QDeadlineTimer>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextLayout>

namespace pw {
namespace {

using KSyntaxHighlighting::Repository;
using KSyntaxHighlighting::State;

constexpr int sliceMs = 5;

/// It finds our own definitions among the resources, under `syntax-addons`.
Repository& repository() {
    static Repository instance;
    return instance;
}

struct LineStates : QTextBlockUserData {
    State before;
    State after;
    int generation = 0;
    /// The columns of its strings and comments.
    std::vector<std::pair<int, int>> quoted;
};

const LineStates* statesOf(const QTextBlock& block) {
    return dynamic_cast<const LineStates*>(block.userData());
}

} // namespace

class Highlighter::LineColourer : public KSyntaxHighlighting::AbstractHighlighter {
public:
    void colour(QTextBlock& block, const State& before, int generation) {
        m_ranges.clear();
        auto states = std::make_unique<LineStates>();
        states->before = before;
        states->after = highlightLine(block.text(), before);
        states->generation = generation;
        states->quoted = std::exchange(m_quoted, {});
        block.setUserData(states.release());
        block.layout()->setFormats(m_ranges);
    }

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override {
        using enum KSyntaxHighlighting::Theme::TextStyle;
        // Our own definitions give literals and patterns the last two colours.
        static constexpr std::array quoting{Char,           SpecialChar,   String,
                                            VerbatimString, SpecialString, Comment,
                                            Documentation,  Preprocessor,  DecVal};
        if (std::ranges::count(quoting, format.textStyle()) > 0) {
            m_quoted.emplace_back(offset, offset + length);
        }
        if (format.isDefaultTextStyle(theme())) {
            return;
        }
        QTextCharFormat look;
        if (format.hasTextColor(theme())) {
            // The dark theme's colours are too dim for small text.
            const bool isOnDark =
                qGray(theme().editorColor(KSyntaxHighlighting::Theme::BackgroundColor)) < 128;
            look.setForeground(format.textColor(theme()).lighter(isOnDark ? 135 : 100));
        }
        look.setFontWeight(format.isBold(theme()) ? QFont::Bold : QFont::Normal);
        m_ranges.push_back({offset, length, look});
    }

private:
    QList<QTextLayout::FormatRange> m_ranges;
    std::vector<std::pair<int, int>> m_quoted;
};

Highlighter::Highlighter(QTextDocument* document) : m_document(document) {
    m_idle.setSingleShot(true);
    connect(&m_idle, &QTimer::timeout, this, &Highlighter::work);
    connect(document, &QTextDocument::contentsChange, this,
            [this](int position, int, int added) { invalidate(position, added); });
}

Highlighter::~Highlighter() = default;

void Highlighter::setLanguage(const QString& name) {
    if (!m_colourer) {
        m_colourer = std::make_unique<LineColourer>();
    }
    m_colourer->setDefinition(repository().definitionForName(name));
    restart();
}

void Highlighter::setDark(bool isDark) {
    m_isDark = isDark;
    restart();
}

CommentMarks Highlighter::commentMarks() const {
    if (!m_colourer) {
        return {};
    }
    const KSyntaxHighlighting::Definition language = m_colourer->definition();
    if (language.name() == u"Lex/Flex") {
        // In the first column, Flex would take the comment for a pattern.
        return {" /*", "*/"};
    }
    if (const QString opener = language.singleLineCommentMarker(); !opener.isEmpty()) {
        return {opener.toStdString(), {}};
    }
    const auto [opener, closer] = language.multiLineCommentMarker();
    return {opener.toStdString(), closer.toStdString()};
}

bool Highlighter::isCode(const QTextBlock& line, int column) {
    const LineStates* states = statesOf(line);
    return states == nullptr || std::ranges::none_of(states->quoted, [column](std::pair<int, int> columns) {
               return column >= columns.first && column < columns.second;
           });
}

void Highlighter::restart() {
    if (m_colourer) {
        m_colourer->setTheme(
            repository().defaultTheme(m_isDark ? Repository::DarkTheme : Repository::LightTheme));
        ++m_generation;
        m_donePosition = 0;
        m_idle.start();
    }
}

void Highlighter::invalidate(int position, int added) {
    if (m_colourer) {
        // Lines between these two are new, and have no states yet.
        for (const int end : {position, position + added}) {
            if (auto* states = dynamic_cast<LineStates*>(m_document->findBlock(end).userData())) {
                states->generation = -1;
            }
        }
        m_donePosition = std::min(m_donePosition, position);
        m_idle.start();
    }
}

void Highlighter::work() {
    const QDeadlineTimer deadline(sliceMs, Qt::PreciseTimer);
    QTextBlock block = m_document->findBlock(m_donePosition);
    const LineStates* previous = statesOf(block.previous());
    int dirtyBegin = -1;
    int dirtyEnd = 0;
    for (; block.isValid() && !deadline.hasExpired(); block = block.next()) {
        const State before = previous != nullptr ? previous->after : State();
        const LineStates* states = statesOf(block);
        if (states == nullptr || states->generation != m_generation || states->before != before) {
            m_colourer->colour(block, before, m_generation);
            dirtyBegin = dirtyBegin < 0 ? block.position() : dirtyBegin;
            dirtyEnd = block.position() + block.length();
        }
        previous = statesOf(block);
    }
    if (dirtyBegin >= 0) {
        m_document->markContentsDirty(dirtyBegin, dirtyEnd - dirtyBegin);
    }
    m_donePosition = block.isValid() ? block.position() : m_document->characterCount();
    if (block.isValid()) {
        m_idle.start();
    }
}

} // namespace pw
