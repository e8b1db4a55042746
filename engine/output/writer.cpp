#include "output/writer.h"

namespace pw {

void writeTo(const Sink& sink, const std::function<void(pw_writer*)>& print) {
    const auto forward = [](void* context, const char* bytes, size_t size) {
        (**static_cast<const Sink**>(context))({bytes, size});
    };
    const Sink* target = &sink;
    pw_writer writer;
    pw_open_writer(&writer, forward, static_cast<void*>(&target));
    print(&writer);
    pw_flush(&writer);
}

std::string written(const std::function<void(pw_writer*)>& print) {
    std::string text;
    writeTo([&](std::string_view piece) { text += piece; }, print);
    return text;
}

} // namespace pw
