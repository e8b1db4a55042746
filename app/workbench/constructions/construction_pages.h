#pragma once

#include "handouts/step_pdf.h"

#include <memory>

namespace pw {

namespace play {
struct Construction;
} // namespace play

/// The sheet beside the pictures. Of a long sheet, a page has the part that its step is in.
StepPages pagesOf(const std::shared_ptr<const play::Construction>& construction);

} // namespace pw
