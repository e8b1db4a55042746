#pragma once

#include "session/job_runner.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace pw {

class RemarkList;
class Session;
struct Compilation;

/// The chain of rules that puts a token in a FIRST set, a FOLLOW set or an item's lookahead.
class WhyView : public QWidget {
    Q_OBJECT

public:
    explicit WhyView(Session& session);

    /// It has something to run, or is null. Choices are kept by name.
    void setCompilation(std::shared_ptr<const Compilation> compilation);
    bool isBusy() const { return m_job.isBusy(); }

private:
    enum class Set : uint8_t { First, Follow, Lookahead };

    Set chosenSet() const;
    void listSubjects();
    void listTokens();
    void answer();

    std::shared_ptr<const Compilation> m_compilation;
    QComboBox* m_set;
    QSpinBox* m_state;
    /// A rule, or an item.
    QComboBox* m_subject;
    QComboBox* m_token;
    RemarkList* m_reasons;
    JobRunner m_job;
};

} // namespace pw
