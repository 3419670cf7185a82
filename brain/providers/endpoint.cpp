#include "providers/endpoint.h"

#include "protocol/address.h"
#include "protocol/causes/providers.h"

#include <QRegularExpression>

namespace mimamori {
namespace {

constexpr qsizetype maxFetchedBytes = 8 * 1024 * 1024;

struct KnownRefusal
{
    const char *pattern;
    ErrorCode code;
    const CauseKind &predicate;
};

constexpr std::array knownRefusals{
    KnownRefusal{"exceeds? (the )?(available |model's |maximum )*context|context_length_exceeded|"
                 "exceed_context_size|maximum context length|prompt is too long|context length of only|"
                 "exceeds the maximum number of tokens|request_too_large",
                 ErrorCode::ContextExceeded, causes::contextExceeded},
    KnownRefusal{"does not support tools|tools param requires|tool choice requires",
                 ErrorCode::UnsupportedCapability, causes::noToolCalling},
    KnownRefusal{"image input is not supported|not support (image|vision|multimodal)|not a multimodal|"
                 "image_url is only supported",
                 ErrorCode::UnsupportedCapability, causes::noVision},
    KnownRefusal{"insufficient_quota|credit balance", ErrorCode::ProviderFailed, causes::quotaUsedUp},
    KnownRefusal{"more system memory|out of memory|unable to allocate|layout cannot be allocated",
                 ErrorCode::ProviderFailed, causes::outOfMemory},
    KnownRefusal{"(unable|failed) to load model|model failed to load|error loading model|"
                 "runner process (has terminated|no longer running)|waiting for llama runner to start|"
                 "invalid file magic|exceeds file size",
                 ErrorCode::ProviderFailed, causes::loadFailed},
    KnownRefusal{"loading model", ErrorCode::ProviderFailed, causes::stillLoading},
    KnownRefusal{"while running the model|runner has unexpectedly stopped", ErrorCode::ProviderFailed,
                 causes::modelCrashed},
    KnownRefusal{"server busy|overloaded|rate.limit", ErrorCode::ProviderFailed, causes::overloaded},
    KnownRefusal{"model_not_found|model.{0,200} (not found|does not exist)|not_found_error.{0,40}model",
                 ErrorCode::ProviderFailed, causes::modelNotThere},
    KnownRefusal{"schema|invalid format|grammar", ErrorCode::ProviderFailed, causes::schemaRefused},
};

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

Error Endpoint::refusal(const HttpReply &reply) const
{
    const auto withStatus = [&](const CauseKind &predicate) {
        return error(ErrorCode::ProviderFailed, predicate(reply.status));
    };
    if (reply.status == 403 && reply.body.isEmpty() && settings.kind == ProviderKind::Ollama)
        return withStatus(causes::hostNameRefused);
    if (reply.status == 401 || reply.status == 403) {
        return keyError(causes::keyRefused(reply.status));
    }
    if (reply.status >= 300 && reply.status < 400)
        return withStatus(causes::redirected);

    const QString words = QString::fromUtf8(reply.body.left(4096));
    for (const auto &[pattern, code, predicate] : knownRefusals) {
        if (words.contains(
                QRegularExpression(QLatin1StringView(pattern), QRegularExpression::CaseInsensitiveOption)))
            return error(code, predicate());
    }
    switch (reply.status) {
    case 200:
        return error(ErrorCode::ProviderFailed, causes::gaveUp());
    case 404:
    case 405:
        return withStatus(causes::routeUnknown);
    case 429:
    case 503:
        return withStatus(causes::providerBusy);
    default:
        return withStatus(causes::requestRefused);
    }
}

} // namespace mimamori
