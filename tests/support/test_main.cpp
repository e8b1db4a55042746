#include "support/test_main.h"

#include <QStringList>
#include <QTest>

#include <memory>
#include <vector>

namespace pw::test {
namespace {

std::vector<Factory>& factories() {
    static std::vector<Factory> list;
    return list;
}

} // namespace

bool registerTest(Factory factory) noexcept {
    factories().push_back(factory);
    return true;
}

int runTests(int argc, char** argv) {
    // For the programs that tests start.
    qputenv("LANGUAGE", "en");
    QStringList arguments;
    for (int i = 0; i < argc; ++i) {
        arguments << QString::fromLocal8Bit(argv[i]);
    }
    const QString only = argc > 1 && !arguments[1].startsWith(u'-') ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failed = 0;
    for (const Factory factory : factories()) {
        const std::unique_ptr<QObject> test(factory());
        const QString name = QString::fromLatin1(test->metaObject()->className()).section(u':', -1);
        if (only.isEmpty() || only == name) {
            ++ran;
            failed += QTest::qExec(test.get(), arguments);
        }
    }
    return ran > 0 && failed == 0 ? 0 : 1;
}

} // namespace pw::test
