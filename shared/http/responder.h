#pragma once

#include "http/response.h"
#include "platform/tokensource.h"

#include <QPointer>

namespace mimamori::http {

class Connection;

struct Request
{
    std::optional<Role> role;
    QByteArray token; ///< For checking again before a later effect, and for passing the request on.
    QByteArray body;
    QStringList arguments; ///< What stood for each "<arg>" in the route's path.
    QByteArray query;      ///< As it was sent, without the "?".
    QString deviceId;      ///< Empty for a shared token.

    /// Decoded as a form is. Empty if the query lacks it.
    [[nodiscard]] QString parameter(QLatin1StringView name) const;
};

/// The way back to the client of one request. It may be copied and kept; once the request is answered or the
/// client is gone, its calls do nothing.
class Responder
{
public:
    explicit Responder(Connection *connection);

    [[nodiscard]] bool isOpen() const;
    /// Asks the system, and so also knows of a hang-up that the event loop has yet to report.
    [[nodiscard]] bool isClientThere() const;

    /// Empty once the client is gone.
    [[nodiscard]] QString clientAddress() const;

    void send(const Response &response) const;
    /// In the shape that the route gives its errors.
    void fail(const Error &error) const;
    /// For anything with a serialize().
    template <typename Value>
    void answer(const Result<Value> &result) const
    {
        result ? send({serialize(*result)}) : fail(result.error());
    }

    /// For a request that stays open for long. broken() is called if it ends without
    /// send() or endStream(): the client has gone, or its token was rotated.
    void keepOpen(std::function<void()> broken) const;

    /// Sends the head of the response; its body follows in pieces.
    void beginStream(const Response &response) const;
    void stream(const QByteArray &piece) const;
    void endStream() const;
    /// Ends it so that the client can tell that the body is not whole.
    void cutStream() const;
    /// The client reads more slowly than it is written to.
    [[nodiscard]] bool isCongested() const;
    /// Calls back once, when a congested client has read it all.
    void whenDrained(std::function<void()> drained) const;

private:
    QPointer<Connection> m_connection;
    quint64 m_requestNumber;
};

} // namespace mimamori::http
