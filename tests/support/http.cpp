#include "support/http.h"

#include "platform/httpclient.h"
#include "support/testing.h"

#include <QEventLoop>

namespace mimamori::test {
namespace {

Answer exchange(const HttpRequest &request)
{
    HttpClient client;
    QEventLoop loop;
    Answer answer;
    client.send(request, [&](const Result<HttpReply> &reply) {
        if (reply) {
            const auto json = parseJsonObject(reply->body);
            answer = {reply->status, reply->body, json ? *json : QJsonObject()};
        }
        loop.quit();
    });
    loop.exec();
    return answer;
}

} // namespace

QString Answer::summary() const
{
    return (QString::number(status) + u' ' + json["error"_L1]["code"_L1].toString()).trimmed();
}

Answer get(const QUrl &url, const QByteArray &token)
{
    return exchange({.url = url, .token = token, .timeout = patience});
}

Answer post(const QUrl &url, const QByteArray &token, const QByteArray &body)
{
    return exchange({url, token, body, patience});
}

Answer post(const QUrl &url, const QByteArray &token, const QJsonObject &body)
{
    return post(url, token, toCompactJson(body));
}

} // namespace mimamori::test
