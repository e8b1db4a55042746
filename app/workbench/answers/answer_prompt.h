#pragma once

#include "base/span.h"
#include "panels/notice.h"

#include <functional>
#include <optional>
#include <vector>

namespace pw {

class Session;

/// A strip that says how many of the lexer's actions need an answer, and asks for them.
class AnswerPrompt : public Notice {
    Q_OBJECT

public:
    explicit AnswerPrompt(Session& session);

    /// For the rule at an offset of the lexer. Without one, for the rule at which the run stopped, or else
    /// the first that needs an answer.
    void ask(std::optional<uint32_t> offset);

signals:
    void saveRequested();

private:
    /// The actions that need an answer.
    std::vector<Span> openActions() const;
    std::optional<Span> stoppingRule() const;
    void refresh();
    void openDialog(uint32_t offset);

    Session& m_session;
    bool m_isDismissed = false;
    /// What to do once the compilation is of the text as it is now.
    std::function<void()> m_waiting;
};

} // namespace pw
