#include "session/job_runner.h"
#include "support/test_main.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

namespace pw::test {

class JobRunnerTest : public QObject {
    Q_OBJECT

private slots:
    static void aNewJobCancelsTheOneBefore() {
        QSemaphore started;
        QList<int> delivered;
        JobRunner runner;
        runner.start([&](const Cancellation& cancellation) {
            started.release();
            while (!cancellation.isRequested()) {
                QThread::msleep(1);
            }
            return [&] { delivered << 1; };
        });
        started.acquire();
        runner.start([&](const Cancellation&) { return [&] { delivered << 2; }; });
        QTRY_VERIFY(!runner.isBusy());
        QCOMPARE(delivered, QList<int>{2});
    }

    static void reportsRunningOutOfMemory() {
        JobRunner runner;
        const QSignalSpy failures(&runner, &JobRunner::failed);
        runner.start([](const Cancellation&) -> JobRunner::Delivery { throw std::bad_alloc(); });
        QTRY_COMPARE(failures.size(), 1);
        QVERIFY(!runner.isBusy());
    }

    static void freesResultsOnAnotherThread() {
        static const int value = 0;
        std::atomic<QThread*> freer = nullptr;
        freedInBackground<int>({&value, [&](const int*) { freer = QThread::currentThread(); }}).reset();
        QTRY_VERIFY(freer != nullptr);
        QVERIFY(freer != QThread::currentThread());
    }
};

PW_TEST(JobRunnerTest)

} // namespace pw::test

#include "job_runner_test.moc"
