#pragma once

#include "panels/panel.h"
#include "panels/stack_model.h"

namespace pw {

class Playback;

/// The stack and the lookahead at the current step.
class StackPanel : public Panel {
    Q_OBJECT

public:
    StackPanel(Session& session, const Playback& playback);

private:
    static QString lookaheadText(const Playback& playback);

    StackModel m_model;
};

} // namespace pw
