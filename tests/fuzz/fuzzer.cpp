#include "fuzz/subjects.h"

#include <QByteArray>

#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
    static const std::string subject = qgetenv("PARSEWRIGHT_FUZZ").toStdString();
    if (!pw::test::feed(subject, std::string(bytes, bytes + size))) {
        qFatal("PARSEWRIGHT_FUZZ names no subject.");
    }
    return 0;
}
