#include "session/job_runner.h"

#include "diagram/layout.h"

namespace pw {

JobRunner::JobRunner() {
    m_ownPool.setMaxThreadCount(1);
}

JobRunner::JobRunner(QThreadPool& pool) : m_pool(&pool) {}

JobRunner::~JobRunner() {
    cancel();
    m_pool->waitForDone();
}

void JobRunner::start(Job job) {
    cancel();
    m_cancellation = std::make_shared<Cancellation>();
    m_pool->start([this, job = std::move(job), cancellation = m_cancellation, number = m_newest] {
        Delivery delivery;
        try {
            cancellation->throwIfRequested();
            delivery = job(*cancellation);
        } catch (const Cancelled&) {
            return;
        } catch (const LayoutError&) {
            delivery = [this] { emit failed(tr("Graphviz could not lay out the graph.")); };
        } catch (const std::bad_alloc&) {
            delivery = [this] { emit failed(tr("There is not enough memory.")); };
        }
        QMetaObject::invokeMethod(
            this, [this, number, delivery = std::move(delivery)] { deliver(number, delivery); },
            Qt::QueuedConnection);
    });
}

void JobRunner::cancel() {
    ++m_newest;
    if (m_cancellation) {
        m_cancellation->request();
        m_cancellation.reset();
    }
}

void JobRunner::deliver(uint64_t number, const Delivery& delivery) {
    if (number == m_newest) {
        m_cancellation.reset();
        delivery();
    }
}

} // namespace pw
