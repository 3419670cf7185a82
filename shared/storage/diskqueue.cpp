#include "storage/diskqueue.h"

namespace mimamori {

DiskQueue::DiskQueue()
{
    m_thread.setMaxThreadCount(1);
    // Always the same thread, since a database connection belongs to the one that opened it.
    m_thread.setExpiryTimeout(-1);
}

DiskQueue::~DiskQueue()
{
    m_thread.waitForDone();
}

void DiskQueue::deliverNext()
{
    const auto callback = std::move(m_callbacks.front());
    m_callbacks.pop_front();
    callback();
}

} // namespace mimamori
