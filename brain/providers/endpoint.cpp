#include "providers/endpoint.h"

#include "protocol/address.h"
#include "protocol/causes/providers.h"
#include "providers/refusals.h"

#include <QRegularExpression>

namespace mimamori {
namespace {

constexpr qsizetype maxFetchedBytes = 8 * 1024 * 1024;

} // namespace

QUrl Endpoint::rootUrl(const QString &path) const
{
    QUrl root = settings.url;
    if (root.path().endsWith("/v1"_L1))
        root.setPath(root.path().chopped(3));
    return withPath(root, path);
}

QUrl Endpoint::versionedUrl(const QString &path) const
{
    static const QRegularExpression version(u"/v\\d+[a-z\\d]*(/|$)"_s);
    return withPath(settings.url, settings.url.path().contains(version) ? path : "/v1"_L1 + path);
}

HttpCall::Request Endpoint::request(const QUrl &url, const std::optional<QByteArray> &body) const
{
    const bool isAnthropic = settings.kind == ProviderKind::Anthropic;
    QByteArray headers = isAnthropic ? "anthropic-version: 2023-06-01\r\n"_ba : QByteArray();
    if (key && !key->isEmpty())
        headers += (isAnthropic ? "x-api-key: " : "Authorization: Bearer ") + *key + "\r\n";
    return {url, headers, body};
}

void Endpoint::fetch(const HttpRequest &wanted, QObject *context, const Callback<HttpReply> &done) const
{
    auto *call = new HttpCall(context);
    const auto body = std::make_shared<QByteArray>();
    const auto finish = [call, done](const Result<HttpReply> &result) {
        delete call;
        done(result);
    };
    QObject::connect(call, &HttpCall::received, call, [*this, body, finish](const QByteArray &bytes) {
        if (body->append(bytes).size() > maxFetchedBytes)
            finish(error(ErrorCode::ProviderUnreachable, causes::endlessReply()));
    });
    QObject::connect(call, &HttpCall::ended, call, [=, *this](HttpCall::Ending ending) {
        if (ending == HttpCall::Ending::Whole)
            finish(HttpReply{call->status(), *body});
        else
            finish(ending == HttpCall::Ending::TimedOut ? silence(wanted.timeout) : breakdown(*call, ending));
    });
    call->start(request(wanted.url, wanted.body), wanted.timeout);
}

Error Endpoint::error(ErrorCode code, const Cause &predicate) const
{
    const QString url = settings.url.toString();
    return Error::of(code, causes::providerFault(name, url, predicate),
                     settings.kind == ProviderKind::Ollama ? url : QString());
}

Error Endpoint::keyError(const Cause &predicate) const
{
    Error result = error(ErrorCode::ProviderUnreachable, predicate);
    result.field = u"api_key"_s;
    result.subject.clear();
    return result;
}

Error Endpoint::silence(Duration waited) const
{
    return error(ErrorCode::ProviderTimeout, causes::providerSilent(toSeconds(waited)));
}

Error Endpoint::breakdown(const HttpCall &call, HttpCall::Ending ending) const
{
    const auto unreachable = [this](const Cause &what) {
        return error(ErrorCode::ProviderUnreachable, what);
    };
    if (ending == HttpCall::Ending::NotHttp)
        return unreachable(causes::notHttp());
    if (ending != HttpCall::Ending::NotConnected)
        return unreachable(causes::providerHungUp());
    const Cause remedy =
        settings.kind == ProviderKind::Ollama ? causes::startOllama() : causes::startServer();
    return unreachable(causes::providerUnreachable(call.reason(), remedy));
}

Error Endpoint::refusal(const HttpReply &reply, const QByteArray &retryAfter) const
{
    const auto [code, predicate] = meaningOfRefusal(reply.status, reply.body);
    Error result = error(code, predicate);
    if (reply.status == 403 && reply.body.isEmpty() && settings.kind == ProviderKind::Ollama)
        result = error(ErrorCode::ProviderFailed, causes::hostNameRefused(reply.status));
    else if (reply.status == 401 || reply.status == 403)
        result = keyError(causes::keyRefused(reply.status));
    result.refusal = detailsOfRefusal(reply.status, reply.body, retryAfter, key ? *key : QByteArray());
    return result;
}

} // namespace mimamori
