#pragma once

#include "exercise/exercise_file.h"

#include <QMap>
#include <QTimer>

namespace pw {

class Store;

/// How far a student has got with an exercise. It is kept in the store, within a moment of each change.
class Progress {
public:
    enum class Verdict : uint8_t { Unchecked, Wrong, Right };

    /// A teacher may add questions or mend the wording: the same title and grammar find the same progress.
    static QString nameFor(const Exercise& exercise);

    Progress(Store& store, const Exercise& exercise);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    const Answers& answers() const { return m_answers; }
    int hintsTaken(const std::string& heading) const { return m_hints.value(heading); }
    Verdict verdict(const std::string& heading) const { return m_verdicts.value(heading); }

    void setStudent(std::string name);
    void setAnswer(const std::string& heading, std::string text);
    void takeHint(const std::string& heading);
    void setVerdict(const std::string& heading, Verdict verdict);

private:
    void saveSoon();
    void save();

    Store& m_store;
    QString m_name;
    Answers m_answers;
    QMap<std::string, int> m_hints;
    QMap<std::string, Verdict> m_verdicts;
    QTimer m_delay;
};

} // namespace pw
