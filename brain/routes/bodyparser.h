#pragma once

#include "http/responder.h"
#include "storage/diskqueue.h"

namespace mimamori {

/// Reads a large body on another thread, so that no heartbeat waits for it.
class BodyParser
{
public:
    /// parse(body) returns a Result. Its value goes to use(), unless the client has gone; its error to the
    /// client.
    template <typename Parse, typename Use>
    void read(const QByteArray &body, const http::Responder &responder, Parse parse, const Use &use)
    {
        const auto deliver = [responder, use](const auto &parsed) {
            if (!parsed)
                responder.fail(parsed.error());
            else if (responder.isOpen())
                use(*parsed);
        };
        if (body.size() <= largestSmallBody)
            return deliver(parse(body));
        responder.keepOpen([] { }); // So that rotating its token ends it.
        m_thread.post([body, parse] { return parse(body); }, deliver);
    }

private:
    static constexpr qsizetype largestSmallBody = 64 * 1024;

    DiskQueue m_thread;
};

} // namespace mimamori
