#include "providers/endpoint.h"

#include "protocol/address.h"

#include <QRegularExpression>

namespace mimamori {
namespace {

constexpr qsizetype maxFetchedBytes = 8 * 1024 * 1024;

struct KnownRefusal
{
    const char *pattern;
    ErrorCode code;
    const char *predicate;
};

constexpr std::array knownRefusals{
    KnownRefusal{"exceeds? (the )?(available |model's |maximum )*context|context_length_exceeded|"
                 "exceed_context_size|maximum context length|prompt is too long|context length of only|"
                 "exceeds the maximum number of tokens|request_too_large",
                 ErrorCode::ContextExceeded,
                 "says that the request does not fit the model's context. Send less, or give the model a "
                 "larger context."},
    KnownRefusal{"does not support tools|tools param requires|tool choice requires",
                 ErrorCode::UnsupportedCapability,
                 "cannot call tools with this model. Choose another model, or offer it no tools."},
    KnownRefusal{"image input is not supported|not support (image|vision|multimodal)|not a multimodal|"
                 "image_url is only supported",
                 ErrorCode::UnsupportedCapability,
                 "cannot read images with this model. Choose another model, or send none."},
    KnownRefusal{"insufficient_quota|credit balance", ErrorCode::ProviderFailed,
                 "says that the account's quota or credit is used up. See to it with the provider."},
    KnownRefusal{"more system memory|out of memory|unable to allocate", ErrorCode::ProviderFailed,
                 "has too little memory for the model. Unload other models, or choose a smaller one."},
    KnownRefusal{"(unable|failed) to load model|error loading model|runner process has terminated",
                 ErrorCode::ProviderFailed, "could not load the model. Its own log says why."},
    KnownRefusal{"loading model", ErrorCode::ProviderFailed,
                 "is still loading its model. Try again shortly."},
    KnownRefusal{"while running the model|runner has unexpectedly stopped", ErrorCode::ProviderFailed,
                 "lost the process that ran the model. Try again; its own log says why."},
    KnownRefusal{"server busy|overloaded|rate.limit", ErrorCode::ProviderFailed,
                 "has more requests than it will take. Try again later."},
    KnownRefusal{"model_not_found|model.{0,200} (not found|does not exist)|not_found_error.{0,40}model",
                 ErrorCode::ProviderFailed,
                 "does not have the model. Fetch it there, or correct the agent's model in config.toml."},
    KnownRefusal{"schema|invalid format|grammar", ErrorCode::ProviderFailed,
                 "cannot use the JSON Schema of the answer or of a tool. Correct or simplify the schema."},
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
            finish(error(ErrorCode::ProviderUnreachable, u"sends an answer without end. Check its url."_s));
    });
    QObject::connect(call, &HttpCall::ended, call, [=, *this](HttpCall::Ending ending) {
        if (ending == HttpCall::Ending::Whole)
            finish(HttpReply{call->status(), *body});
        else
            finish(ending == HttpCall::Ending::TimedOut ? silence(wanted.timeout) : breakdown(*call, ending));
    });
    call->start(request(wanted.url, wanted.body), wanted.timeout);
}

Error Endpoint::error(ErrorCode code, const QString &predicate) const
{
    const QString url = settings.url.toString();
    return {.code = code,
            .message = u"The provider \"%1\" at %2 %3"_s.arg(name, url, predicate),
            .subject = settings.kind == ProviderKind::Ollama ? url : QString()};
}

Error Endpoint::keyError(const QString &predicate) const
{
    Error result = error(ErrorCode::ProviderUnreachable, predicate);
    result.field = u"api_key"_s;
    result.subject.clear();
    return result;
}

Error Endpoint::silence(Duration waited) const
{
    return error(
        ErrorCode::ProviderTimeout,
        u"stayed silent for %1 s. Check its url, and restart it if it hangs."_s.arg(toSeconds(waited)));
}

Error Endpoint::breakdown(const HttpCall &call, HttpCall::Ending ending) const
{
    const auto unreachable = [this](const QString &what) {
        return error(ErrorCode::ProviderUnreachable, what);
    };
    if (ending == HttpCall::Ending::NotHttp)
        return unreachable(u"does not answer in HTTP. Check its url, and whether that needs https."_s);
    if (ending != HttpCall::Ending::NotConnected)
        return unreachable(u"hung up before its answer was whole. Try again; its own log may say why."_s);
    const QString remedy =
        settings.kind == ProviderKind::Ollama
            ? u"Start it with \"ollama serve\", or correct its url in config.toml or OLLAMA_HOST."_s
            : u"Start its server, or correct its url in config.toml."_s;
    return unreachable(u"cannot be reached: %1. %2"_s.arg(call.reason(), remedy));
}

Error Endpoint::refusal(const HttpReply &reply) const
{
    const auto withStatus = [&](const QString &predicate) {
        return error(ErrorCode::ProviderFailed, predicate.arg(reply.status));
    };
    if (reply.status == 403 && reply.body.isEmpty() && settings.kind == ProviderKind::Ollama)
        return withStatus(u"does not answer to that host name (status %1). Use its IP address in the url."_s);
    if (reply.status == 401 || reply.status == 403) {
        return keyError(u"wants a key, or another one (status %1). Check its api_key_env or api_key_file in "
                        "config.toml, then run \"mimamori reload\"."_s.arg(reply.status));
    }
    if (reply.status >= 300 && reply.status < 400)
        return withStatus(u"redirects elsewhere (status %1), which is not followed. Use the final url."_s);

    const QString words = QString::fromUtf8(reply.body.left(4096));
    for (const auto &[pattern, code, predicate] : knownRefusals) {
        if (words.contains(
                QRegularExpression(QLatin1StringView(pattern), QRegularExpression::CaseInsensitiveOption)))
            return error(code, QLatin1StringView(predicate));
    }
    switch (reply.status) {
    case 200:
        return error(ErrorCode::ProviderFailed, u"gave up during its answer. Its own log may say why."_s);
    case 404:
    case 405:
        return withStatus(u"does not know the route (status %1). Check its url and kind in config.toml."_s);
    case 429:
    case 503:
        return withStatus(u"is busy or unavailable (status %1). Try again later."_s);
    default:
        return withStatus(u"refused the request with status %1. Its own log may say why."_s);
    }
}

} // namespace mimamori
