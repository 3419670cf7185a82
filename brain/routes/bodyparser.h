#pragma once

#include "http/responder.h"
#include "protocol/requestlimits.h"
#include "storage/diskqueue.h"
#include "storage/memorybudget.h"

namespace mimamori {

/// Counts a question's body against the memory for questions, and reads a large one on another thread, so
/// that no heartbeat waits for it.
class BodyParser
{
public:
    explicit BodyParser(const MemoryBudget &memory)
        : m_memory(memory)
    { }

    /// parse(body) returns a Result. Its error goes to the client, and its value to use(value, claim), unless
    /// the client has gone. Whoever keeps the value keeps the claim.
    template <typename Parse, typename Use>
    void read(const QByteArray &body, const http::Responder &responder, const Parse &parse, const Use &use)
    {
        const MemoryClaim claim = m_memory.claim();
        if (const auto room = claim->grow(body.size()); !room)
            return responder.fail(room.error());
        const auto work = [body, parse] {
            const auto fits = checkJsonExtent(body);
            return fits ? parse(body) : fits.error();
        };
        const auto deliver = [responder, use, claim](const auto &parsed) {
            if (!parsed)
                responder.fail(parsed.error());
            else if (responder.isOpen())
                use(*parsed, claim);
        };
        if (body.size() <= largestSmallBody)
            return deliver(work());
        responder.keepOpen([] { }); // So that rotating its token ends it.
        m_thread.post(work, deliver);
    }

private:
    static constexpr qsizetype largestSmallBody = 64 * 1024;

    const MemoryBudget &m_memory;
    DiskQueue m_thread;
};

} // namespace mimamori
