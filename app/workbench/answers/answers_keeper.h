#pragma once

#include <QObject>

class QFileSystemWatcher;

namespace pw {

class Session;

/// Keeps a session's answers those of the file beside its lexer. Their document has no name, and so is
/// never saved, until there is such a file or something to put in one.
class AnswersKeeper : public QObject {
public:
    AnswersKeeper(Session& session, const QFileSystemWatcher& files, QObject* parent);

private:
    /// If there is a file. Throws `FileError`.
    void load();
    void followLexer(bool carriesAnswers);

    Session& m_session;
    QString m_lexerPath;
};

/// Names the answers after the lexer, if they have no name yet.
void nameAnswers(Session& session);

} // namespace pw
