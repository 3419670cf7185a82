#pragma once

#include "http/requesthead.h"

#include <QPointer>

#include <memory>

class QHttpServer;

namespace mimamori::http {

class Listener;

enum class Method { Get, Post, Delete };

/// Finds a request's route with QHttpServer, and holds all that differs between its versions.
///
/// QHttpServer buffers whatever a socket gives it, so it never gets a client's socket. It reads from one in
/// memory, into which the router writes each request that the guard has admitted.
class Router
{
public:
    struct Match
    {
        std::size_t route;
        QByteArray body;
        QStringList arguments;
    };

    explicit Router(Listener &listener);
    ~Router();
    Q_DISABLE_COPY_MOVE(Router)

    /// A GET route also serves HEAD. Up to two segments of the path may be "<arg>".
    void add(Method method, const QString &path, std::size_t route);
    /// The listener must be open.
    [[nodiscard]] std::optional<Match> match(QByteArrayView method, QByteArrayView target,
                                             QByteArrayView body);

private:
    class Feed;

    Listener &m_listener;
    std::unique_ptr<QHttpServer> m_server;
    QPointer<Feed> m_feed;
    std::optional<Match> m_match;
};

} // namespace mimamori::http
