#pragma once

#include "base/cancellation.h"

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>

namespace pw {

/// Runs one line of work off the window's thread. Starting a job cancels the one before, whose result is
/// never delivered.
class JobRunner : public QObject {
    Q_OBJECT

public:
    /// What a job returns: it is called on the runner's thread if the job is still the newest.
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery(const Cancellation&)>;

    /// With a thread of its own.
    JobRunner();
    /// On a thread that other runners share. The pool must outlive the runner.
    explicit JobRunner(QThreadPool& pool);
    ~JobRunner() override;

    void start(Job job);
    void cancel();
    bool isBusy() const { return m_cancellation != nullptr; }

signals:
    /// The newest job ran out of memory, or could not lay out its graph.
    void failed(const QString& reason);

private:
    void deliver(uint64_t number, const Delivery& delivery);

    QThreadPool m_ownPool;
    QThreadPool* m_pool = &m_ownPool;
    uint64_t m_newest = 0;
    std::shared_ptr<Cancellation> m_cancellation;
};

/// Shares a value so that its last owner never waits for it to be freed.
template <class Value>
std::shared_ptr<const Value> freedInBackground(std::shared_ptr<const Value> value) {
    const Value* pointer = value.get();
    return {pointer, [owner = std::move(value)](const Value*) mutable {
                QThreadPool::globalInstance()->start([last = std::move(owner)]() mutable { last.reset(); });
            }};
}

} // namespace pw
