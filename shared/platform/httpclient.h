#pragma once

#include "protocol/result.h"
#include "protocol/time.h"

#include <QObject>
#include <QUrl>

class QNetworkAccessManager;
class QNetworkReply;

namespace mimamori {

struct HttpRequest
{
    QUrl url;
    QByteArray token;
    std::optional<QByteArray> body; ///< JSON, which makes the request a POST.
    Duration timeout = 5s;          ///< For the whole exchange.
    bool deletes = false;           ///< Makes the request a DELETE.
};

struct HttpReply
{
    int status = 0;
    QByteArray body;
};

/// Follows no redirect and uses no proxy for loopback, so a token goes only where it was meant to.
///
/// One client opens at most six connections to a host: streams and held requests need a client of their own.
/// Qt silently repeats a POST whose connection closes unanswered, so every write must be safe to repeat.
class HttpClient : public QObject
{
    Q_OBJECT

public:
    explicit HttpClient(QObject *parent = nullptr);
    ~HttpClient() override;

    /// Any answer is a value, whatever its status. No answer is an Unreachable error.
    void send(const HttpRequest &request, const Callback<HttpReply> &done);
    /// For a Mimamori server: the object of a 200, the error that it refused with, or else BadReply.
    void call(const HttpRequest &request, const Callback<QJsonObject> &done);
    /// For a stream, without a timeout. The caller reads the reply and deletes it.
    [[nodiscard]] QNetworkReply *open(const HttpRequest &request);
    /// Hangs up on everything in flight; no callback follows.
    void abortAll();

    /// What send() makes of a reply from this address that has finished.
    [[nodiscard]] static Result<HttpReply> resultOf(QNetworkReply &reply, const QUrl &url);
    /// What call() makes of an answer from this address. It may be called on any thread.
    [[nodiscard]] static Result<QJsonObject> objectOf(const HttpReply &reply, const QUrl &url);

private:
    QNetworkAccessManager *m_manager;
};

} // namespace mimamori
