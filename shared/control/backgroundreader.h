#pragma once

#include "platform/httpclient.h"
#include "storage/diskqueue.h"

namespace mimamori {

/// HttpClient::call() for an answer that may be large: it is parsed on another thread, so that a window or a
/// server stays responsive meanwhile.
class BackgroundReader
{
public:
    template <typename Value>
    void read(const HttpRequest &request, Result<Value> (*parse)(const QJsonObject &),
              const std::type_identity_t<Callback<Value>> &done)
    {
        m_client.send(request, [this, parse, done, url = request.url](const Result<HttpReply> &reply) {
            if (!reply)
                return done(reply.error());
            m_thread.post(
                [parse, url, reply]() -> Result<Value> {
                    const auto object = HttpClient::objectOf(*reply, url);
                    return object ? parse(*object) : object.error();
                },
                done);
        });
    }

private:
    DiskQueue m_thread;
    HttpClient m_client;
};

} // namespace mimamori
