#include "storage/memorybudget.h"

#include "protocol/causes/requests.h"

namespace mimamori {

Result<> MemoryBudget::Claim::grow(qint64 bytes)
{
    // The last quarter is for ordinary questions, so that a flood of photos leaves room for a voice UI.
    constexpr qint64 largestOrdinary = 256 * 1024;
    const qint64 wanted = m_size + bytes;
    const qint64 room = wanted > largestOrdinary ? m_account->limit / 4 * 3 : m_account->limit;
    if (const qint64 total = m_account->taken += bytes; total > room && total > wanted) {
        m_account->taken -= bytes;
        return Error::of(ErrorCode::Overloaded, causes::memoryFull());
    }
    m_size += bytes;
    return {};
}

} // namespace mimamori
