#include "exercises/progress.h"

#include "shell/store.h"
#include "text/qt_strings.h"

#include <QCryptographicHash>
#include <QJsonArray>

namespace pw {

QString Progress::nameFor(const Exercise& exercise) {
    const QByteArray identity = QByteArray::fromStdString(exercise.title + '\n' + exercise.grammar);
    return u"exercises/%1.json"_qs.arg(
        QLatin1String(QCryptographicHash::hash(identity, QCryptographicHash::Sha1).toHex()));
}

Progress::Progress(Store& store, const Exercise& exercise)
    : m_store(store), m_name(nameFor(exercise)), m_answers{exercise.title} {
    const QJsonObject record = store.read(m_name);
    m_answers.student = record[u"student"].toString().toStdString();
    for (const auto& value : record[u"questions"].toArray()) {
        const QJsonObject question = value.toObject();
        const std::string heading = question[u"heading"].toString().toStdString();
        m_answers.set(heading, question[u"answer"].toString().toStdString());
        m_hints[heading] = question[u"hints"].toInt();
        m_verdicts[heading] = static_cast<Verdict>(question[u"verdict"].toInt());
    }
    constexpr int delayMs = 400;
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMs);
    QObject::connect(&m_delay, &QTimer::timeout, &m_delay, [this] { save(); });
}

Progress::~Progress() {
    if (m_delay.isActive()) {
        save();
    }
}

void Progress::setStudent(std::string name) {
    m_answers.student = std::move(name);
    saveSoon();
}

void Progress::setAnswer(const std::string& heading, std::string text) {
    m_answers.set(heading, std::move(text));
    setVerdict(heading, Verdict::Unchecked);
}

void Progress::takeHint(const std::string& heading) {
    m_answers.set(heading, std::string(m_answers.to(heading)));
    ++m_hints[heading];
    saveSoon();
}

void Progress::setVerdict(const std::string& heading, Verdict verdict) {
    m_verdicts[heading] = verdict;
    saveSoon();
}

void Progress::saveSoon() {
    // Not restarted, or steady typing would put it off for ever.
    if (!m_delay.isActive()) {
        m_delay.start();
    }
}

void Progress::save() {
    QJsonArray questions;
    for (const Answer& answer : m_answers.all) {
        questions << QJsonObject{{u"heading"_qs, toQString(answer.heading)},
                                 {u"answer"_qs, toQString(answer.text)},
                                 {u"hints"_qs, hintsTaken(answer.heading)},
                                 {u"verdict"_qs, static_cast<int>(verdict(answer.heading))}};
    }
    m_store.write(m_name, [record = QJsonObject{{u"student"_qs, toQString(m_answers.student)},
                                                {u"questions"_qs, questions}}] { return record; });
}

} // namespace pw
