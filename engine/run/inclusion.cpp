#include "run/inclusion.h"

#include "base/limits.h"
#include "diagnostics/inclusion_problems.h"
#include "pipeline/compilation.h"
#include "text/qt_strings.h"
#include "text/text_file.h"
#include "text/utf8.h"

#include <QDir>

#include <deque>
#include <map>

namespace pw {
namespace {

/// What stands between the first two delimiters.
std::string_view pathIn(std::string_view text, std::string_view delimiters) {
    std::optional<size_t> begin;
    for (size_t at = 0; at < text.size();) {
        const std::string_view character = text.substr(at, decodeUtf8(text.substr(at)).length);
        if (delimiters.find(character) != std::string_view::npos) {
            if (begin) {
                return text.substr(*begin, at - *begin);
            }
            begin = at + character.size();
        }
        at += character.size();
    }
    return {};
}

/// Loads all the files before it splices any, so that repeated inclusion is measured before it is paid for.
class Splicer {
public:
    Splicer(const Parser& parser, SplicedInput& result, const Cancellation& cancellation)
        : m_parser(parser), m_grammar(parser.compilation().grammar), m_result(result),
          m_sources(result.origins.sources), m_cancellation(cancellation) {}

    /// Throws `Refusal`.
    void run(SourceFile input) {
        const QString identity = QFileInfo(toQString(input.name)).canonicalFilePath();
        splice(load(std::move(input), identity, 1));
    }

private:
    struct File {
        Span span;
        std::vector<Lexeme> tokens;
        /// For each including token. Null where the file is skipped.
        std::vector<const File*> included;
        /// These two count what it includes, as often as it does.
        uint64_t bytes = 0;
        uint32_t height = 1;
        bool isOpen = true;
    };

    [[noreturn]] static void refuse(const Problem& problem, Span span, const QString& argument) {
        throw Refusal{makeDiagnostic(problem, span, {argument.toStdString()})};
    }

    const std::string& delimitersOf(const Lexeme& lexeme) const {
        return m_grammar.tokens[lexeme.token].includeDelimiters;
    }

    const File& load(SourceFile source, const QString& identity, uint32_t depth) {
        m_cancellation.throwIfRequested();
        File& file = m_files.emplace_back();
        m_byIdentity[identity] = &file;
        const QDir folder = QFileInfo(toQString(source.name)).dir();
        const Span whole = m_sources.add(std::move(source));
        const auto inBuffer = [&](Span span) {
            return Span{whole.begin + span.begin, whole.begin + span.end};
        };
        Run run = m_parser.tokenize(m_sources.text(whole));
        file.tokens = std::move(run.tokens);
        file.span = whole;
        file.bytes = whole.size();
        for (Lexeme& lexeme : file.tokens) {
            lexeme.span = inBuffer(lexeme.span);
            if (!delimitersOf(lexeme).empty()) {
                include(file, find(lexeme, folder, depth), lexeme.span, depth);
            }
        }
        if (run.error) {
            run.error->span = inBuffer(run.error->span);
            throw Refusal{std::move(*run.error)};
        }
        file.isOpen = false;
        return file;
    }

    static void checkLimits(uint64_t bytes, uint32_t depth, Span span) {
        if (depth > limits::nesting) {
            refuse(problems::includeTooDeep, span, QString::number(limits::nesting));
        }
        if (bytes > limits::inputBytes) {
            refuse(problems::includeTooLarge, span, QString::number(limits::inputBytes >> 20));
        }
    }

    static void include(File& outer, const File* inner, Span span, uint32_t depth) {
        outer.included.push_back(inner);
        if (inner != nullptr) {
            outer.bytes += inner->bytes;
            outer.height = std::max(outer.height, inner->height + 1);
            checkLimits(outer.bytes, depth + inner->height, span);
        }
    }

    const File* find(const Lexeme& lexeme, const QDir& folder, uint32_t depth) {
        const Span span = lexeme.span;
        const std::string_view written = pathIn(m_sources.text(span), delimitersOf(lexeme));
        if (written.empty()) {
            refuse(problems::includeWithoutPath, span, toQString(delimitersOf(lexeme)));
        }
        const QString path = folder.path() == u"." ? toQString(written) : folder.filePath(toQString(written));
        if (path.contains(QChar::Null)) {
            refuse(problems::includeMissing, span, path);
        }
        const QFileInfo info(path);
        if (!info.isNativePath() || !info.isFile()) {
            refuse(info.exists() ? problems::includeNotRegular : problems::includeMissing, span, path);
        }
        const QString identity = info.canonicalFilePath();
        if (const auto known = m_byIdentity.find(identity); known != m_byIdentity.end()) {
            if (known->second->isOpen && !m_grammar.includesOnce) {
                refuse(problems::includeCycle, span, path);
            }
            return m_grammar.includesOnce ? nullptr : known->second;
        }
        const size_t loaded = m_sources.buffer().size() + 1;
        checkLimits(loaded + static_cast<uint64_t>(info.size()), depth + 1, span);
        try {
            TextFile file = readTextFile(identity, limits::inputBytes - static_cast<uint32_t>(loaded));
            checkLimits(loaded + file.text.size(), depth + 1, span);
            return &load({path.toStdString(), std::move(file.text)}, identity, depth + 1);
        } catch (const FileError& error) {
            refuse(problems::includeUnreadable, span, error.message);
        }
    }

    void splice(const File& file) {
        m_cancellation.throwIfRequested();
        std::string& text = m_result.text;
        SourceMap::Piece piece{static_cast<uint32_t>(text.size()), file.span.begin};
        const auto endPiece = [&](uint32_t end) {
            m_result.origins.pieces.push_back(piece);
            text += m_sources.text({piece.origin, end});
        };
        auto next = file.included.begin();
        for (const Lexeme& lexeme : file.tokens) {
            if (delimitersOf(lexeme).empty()) {
                const uint32_t begin = piece.begin + (lexeme.span.begin - piece.origin);
                m_result.tokens.push_back({lexeme.token, {begin, begin + lexeme.span.size()}});
                continue;
            }
            endPiece(lexeme.span.begin);
            if (const File* inner = *next++) {
                splice(*inner);
            }
            piece = {static_cast<uint32_t>(text.size()), lexeme.span.end};
        }
        endPiece(file.span.end);
    }

    const Parser& m_parser;
    const Grammar& m_grammar;
    SplicedInput& m_result;
    Sources& m_sources;
    const Cancellation& m_cancellation;
    std::deque<File> m_files;
    std::map<QString, const File*> m_byIdentity;
};

} // namespace

bool includesFiles(const Parser& parser) {
    return std::ranges::any_of(parser.compilation().grammar.tokens,
                               [](const Token& token) { return !token.includeDelimiters.empty(); });
}

SplicedInput spliceIncludes(const Parser& parser, SourceFile input, const Cancellation& cancellation) {
    SplicedInput spliced;
    try {
        Splicer(parser, spliced, cancellation).run(std::move(input));
    } catch (Refusal& refusal) {
        spliced.error = std::move(refusal.diagnostic);
    }
    return spliced;
}

} // namespace pw
