#pragma once

#include <atomic>

namespace pw {

/// Thrown out of a job whose result nobody wants any more.
struct Cancelled {};

/// Lets one thread ask a job on another to stop.
class Cancellation {
public:
    void request() { m_requested.store(true, std::memory_order_relaxed); }
    bool isRequested() const { return m_requested.load(std::memory_order_relaxed); }

    void throwIfRequested() const {
        if (isRequested()) {
            throw Cancelled{};
        }
    }

private:
    std::atomic<bool> m_requested = false;
};

} // namespace pw
