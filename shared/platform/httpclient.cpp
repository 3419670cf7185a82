#include "platform/httpclient.h"

#include "platform/loopback.h"
#include "protocol/causes/requests.h"
#include "protocol/json.h"

#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QTimer>

namespace mimamori {
namespace {

class DirectToLoopback : public QNetworkProxyFactory
{
public:
    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery &query) override
    {
        if (isLoopback(query.peerHostName()))
            return {QNetworkProxy(QNetworkProxy::NoProxy)};
        return proxyForQuery(query);
    }
};

/// Qt goes on connecting for a request that was given up, and has the next ones wait for that attempt, whose
/// packets the system repeats ever more rarely. This starts afresh, so a network that is back is found at
/// once.
class FreshStartManager : public QNetworkAccessManager
{
public:
    using QNetworkAccessManager::QNetworkAccessManager;

protected:
    QNetworkReply *createRequest(Operation operation, const QNetworkRequest &request,
                                 QIODevice *body) override
    {
        if (m_hasGivenUp
            && std::ranges::none_of(findChildren<QNetworkReply *>(Qt::FindDirectChildrenOnly),
                                    &QNetworkReply::isRunning)) {
            m_hasGivenUp = false;
            clearConnectionCache();
        }
        QNetworkReply *reply = QNetworkAccessManager::createRequest(operation, request, body);
        connect(reply, &QNetworkReply::finished, this,
                [this, reply] { m_hasGivenUp |= reply->error() == QNetworkReply::OperationCanceledError; });
        return reply;
    }

private:
    bool m_hasGivenUp = false;
};

QString serverOf(const QUrl &url)
{
    return url.toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery);
}

Error unreachable(const QUrl &url, const Cause &reason)
{
    return Error::of(ErrorCode::Unreachable, causes::noAnswer(serverOf(url), reason), serverOf(url));
}

} // namespace

HttpClient::HttpClient(QObject *parent)
    : QObject(parent)
    , m_manager(new FreshStartManager(this))
{
    m_manager->setProxyFactory(new DirectToLoopback);
    m_manager->setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
}

HttpClient::~HttpClient()
{
    abortAll();
}

void HttpClient::send(const HttpRequest &request, const Callback<HttpReply> &done)
{
    QNetworkReply *reply = open(request);
    auto *deadline = new QTimer(reply);
    const auto finish = [this, reply, deadline, done](const Result<HttpReply> &result) {
        deadline->stop();
        reply->disconnect(this);
        reply->abort();
        reply->deleteLater();
        done(result);
    };
    connect(reply, &QNetworkReply::finished, this, [=, url = request.url] { finish(resultOf(*reply, url)); });
    connect(deadline, &QTimer::timeout, this, [finish, request] {
        finish(unreachable(request.url, causes::silentFor(toSeconds(request.timeout))));
    });
    deadline->start(request.timeout);
}

void HttpClient::call(const HttpRequest &request, const Callback<QJsonObject> &done)
{
    send(request, [done, url = request.url](const Result<HttpReply> &reply) {
        done(reply ? objectOf(*reply, url) : reply.error());
    });
}

Result<HttpReply> HttpClient::resultOf(QNetworkReply &reply, const QUrl &url)
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const bool wasCutShort = status < 400 && reply.error() != QNetworkReply::NoError;
    if (!wasCutShort)
        return HttpReply{status, reply.readAll()};
    if (reply.error() == QNetworkReply::ConnectionRefusedError)
        return unreachable(url, causes::nothingListens());
    return unreachable(url, reply.errorString());
}

Result<QJsonObject> HttpClient::objectOf(const HttpReply &reply, const QUrl &url)
{
    auto object = parseJsonObject(reply.body);
    if (object && reply.status == 200)
        return object;
    if (object && std::as_const(*object)["error"_L1]["code"_L1].isString())
        return errorFromJson(object->value("error"_L1).toObject());
    return Error::of(ErrorCode::BadReply, causes::notMimamori(url.toDisplayString(), reply.status),
                     serverOf(url));
}

QNetworkReply *HttpClient::open(const HttpRequest &request)
{
    QNetworkRequest outgoing(preferIpv4Loopback(request.url));
    outgoing.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    outgoing.setAttribute(QNetworkRequest::CookieLoadControlAttribute, QNetworkRequest::Manual);
    outgoing.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    if (!request.token.isEmpty())
        outgoing.setRawHeader("Authorization"_ba, "Bearer " + request.token);
    if (request.deletes)
        return m_manager->deleteResource(outgoing);
    if (!request.body)
        return m_manager->get(outgoing);
    outgoing.setHeader(QNetworkRequest::ContentTypeHeader, "application/json"_ba);
    return m_manager->post(outgoing, *request.body);
}

void HttpClient::abortAll()
{
    const auto replies = m_manager->findChildren<QNetworkReply *>(Qt::FindDirectChildrenOnly);
    for (QNetworkReply *reply : replies) {
        for (const auto timers = reply->findChildren<QTimer *>(); QTimer * deadline : timers)
            deadline->stop();
        reply->disconnect(this);
        reply->abort();
        reply->deleteLater();
    }
}

} // namespace mimamori
