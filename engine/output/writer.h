#pragma once

#include "output/sink.h"
#include "runtime/writer.h"

#include <string>

namespace pw {

/// Calls `print` with one of the runtime's writers, whose text goes to the sink.
void writeTo(const Sink& sink, const std::function<void(pw_writer*)>& print);
std::string written(const std::function<void(pw_writer*)>& print);

inline void write(pw_writer* writer, std::string_view text) {
    pw_write(writer, text.data(), text.size());
}

} // namespace pw
