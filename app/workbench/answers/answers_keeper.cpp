#include "answers/answers_keeper.h"

#include "base/limits.h"
#include "readers/flex/answers_file.h"
#include "session/session.h"
#include "text/qt_strings.h"

#include <QFileInfo>
#include <QFileSystemWatcher>

namespace pw {
namespace {

QString answersOf(const QString& lexer) {
    return lexer.isEmpty() ? lexer : lexer + toQString(flex::answersEnding);
}

} // namespace

AnswersKeeper::AnswersKeeper(Session& session, const QFileSystemWatcher& files, QObject* parent)
    : QObject(parent), m_session(session) {
    connect(&session.lexer(), &Document::wasReset, this, [this] { followLexer(false); });
    connect(&session.lexer(), &Document::savedChanged, this, [this] {
        if (m_session.lexer().path() != m_lexerPath) {
            followLexer(true);
        }
    });
    // The lexer's folder is watched, so a file that another program makes there is noticed.
    connect(&files, &QFileSystemWatcher::directoryChanged, this, [this] {
        try {
            if (!m_session.hasAnswers()) {
                load();
            }
        } catch (const FileError&) { // NOLINT(bugprone-empty-catch): not at every change in the folder.
        }
    });
}

void AnswersKeeper::load() {
    const QFileInfo file(answersOf(m_lexerPath));
    if (file.isFile()) {
        m_session.answers().reset(readTextFile(file.filePath(), limits::answersBytes), file.fileName(),
                                  file.filePath());
    }
}

void AnswersKeeper::followLexer(bool carriesAnswers) {
    Document& answers = m_session.answers();
    const std::string carried(carriesAnswers ? answers.bytes() : "");
    m_lexerPath = m_session.lexer().path();
    answers.reset({}, {});
    try {
        load();
    } catch (const FileError& error) {
        emit m_session.failed(error.message);
    }
    // They become a change to the new name's answers, for the user to save or undo.
    if (!carried.empty()) {
        nameAnswers(m_session);
        answers.replaceAll(carried);
    }
}

void nameAnswers(Session& session) {
    if (!session.hasAnswers()) {
        session.answers().reset({}, answersOf(session.lexer().name()), answersOf(session.lexer().path()));
    }
}

} // namespace pw
