#pragma once

#include "protocol/result.h"

#include <atomic>
#include <memory>

namespace mimamori {

/// Bounds the bytes of conversations that are in memory at once. Any thread may use it.
class MemoryBudget
{
    struct Account
    {
        qint64 limit = 0;
        std::atomic<qint64> taken = 0;
    };

public:
    /// One request's share, which is given back when the last holder lets go of it.
    class Claim
    {
    public:
        explicit Claim(std::shared_ptr<Account> account)
            : m_account(std::move(account))
        { }
        ~Claim() { m_account->taken -= m_size; }
        Q_DISABLE_COPY_MOVE(Claim)

        /// Fails with Overloaded. A claim that has no other beside it always finds room.
        Result<> grow(qint64 bytes);

    private:
        std::shared_ptr<Account> m_account;
        std::atomic<qint64> m_size = 0;
    };

    explicit MemoryBudget(qint64 limit) { m_account->limit = limit; }

    [[nodiscard]] std::shared_ptr<Claim> claim() const { return std::make_shared<Claim>(m_account); }

private:
    std::shared_ptr<Account> m_account = std::make_shared<Account>();
};

using MemoryClaim = std::shared_ptr<MemoryBudget::Claim>;

} // namespace mimamori
