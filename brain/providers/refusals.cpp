#include "providers/refusals.h"

#include "orderedjson/orderedobject.h"
#include "protocol/causes/providers.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace mimamori {
namespace {

struct KnownRefusal
{
    const char *pattern;
    ErrorCode code;
    const CauseKind &predicate;
};

constexpr std::array knownRefusals{
    KnownRefusal{"exceeds? (the )?(available |model's |maximum )*context|context_length_exceeded|"
                 "exceed_context_size|maximum context length|prompt is too long|context length of only|"
                 "exceeds the maximum number of tokens|request_too_large|greater than the context length|"
                 "cannot truncate prompt",
                 ErrorCode::ContextExceeded, causes::contextExceeded},
    KnownRefusal{"does not support tools|tools param requires|tool choice requires",
                 ErrorCode::UnsupportedCapability, causes::noToolCalling},
    KnownRefusal{"image input is not supported|not support (image|vision|multimodal)|not a multimodal|"
                 "image_url is only supported",
                 ErrorCode::UnsupportedCapability, causes::noVision},
    KnownRefusal{"does not support thinking|reasoning_effort is not enabled|"
                 "argument supplied: reasoning_effort|'reasoning_effort' is not supported|"
                 "thinking is not supported",
                 ErrorCode::UnsupportedCapability, causes::noThinking},
    KnownRefusal{"does not support (chat|generate|completion)", ErrorCode::UnsupportedCapability,
                 causes::cannotChat},
    KnownRefusal{"does not support embedding", ErrorCode::UnsupportedCapability, causes::cannotEmbed},
    KnownRefusal{"option .{1,60} must be (of type|an array)", ErrorCode::ProviderFailed, causes::badOption},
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

/// Gemini wraps its error in a list, the Responses protocol in a response, and Mistral in nothing.
QJsonValue errorIn(const QByteArray &body)
{
    QJsonValue value = valueOfJson(body);
    if (value.isArray())
        value = value.toArray().at(0);
    for (const QLatin1StringView wrapper : {"response"_L1, "error"_L1}) {
        if (const QJsonValue inner = std::as_const(value)[wrapper]; inner.isObject())
            value = inner;
    }
    return value;
}

/// The field that Ollama blames for a request that it cannot read. It logs none of this.
QString malformedFieldIn(const QString &words)
{
    static const QRegularExpression blamed(
        uR"(Go struct field (?:[A-Z]\w*)?\.?([a-z_.]{1,60}) of type|"([a-z_]{1,30}) (?:is|are) required)"_s);
    if (words.contains("illegal base64"_L1) || words.contains("invalid image input"_L1))
        return u"images"_s;
    const auto match = blamed.match(words);
    return match.captured(1) + match.captured(2);
}

QString matchOrNothing(const QString &text, const QString &pattern)
{
    return text.contains(QRegularExpression(QRegularExpression::anchoredPattern(pattern))) ? text : QString();
}

} // namespace

RefusalMeaning meaningOfRefusal(int status, const QByteArray &body)
{
    constexpr ErrorCode failed = ErrorCode::ProviderFailed;
    if (status >= 300 && status < 400)
        return {failed, causes::redirected(status)};
    const QString words = QString::fromUtf8(body.left(4096));
    if (const QString field = status == 400 ? malformedFieldIn(words) : QString(); !field.isEmpty())
        return {failed, causes::malformedField(field)};
    for (const auto &[pattern, code, predicate] : knownRefusals) {
        if (words.contains(
                QRegularExpression(QLatin1StringView(pattern), QRegularExpression::CaseInsensitiveOption)))
            return {code, predicate()};
    }
    switch (status) {
    case 200:
        return {failed, causes::gaveUp()};
    case 404:
    case 405:
        return {failed, causes::routeUnknown(status)};
    case 429:
    case 503:
        return {failed, causes::providerBusy(status)};
    default:
        return {failed, causes::requestRefused(status)};
    }
}

ProviderRefusal detailsOfRefusal(int status, const QByteArray &body, const QByteArray &retryAfter,
                                 const QByteArray &key)
{
    const QJsonValue error = errorIn(body);
    const auto identifier = [&](QLatin1StringView field) {
        const QJsonValue value = error[field];
        const QString text = value.isDouble() ? QString::number(value.toInteger()) : value.toString();
        const bool showsKey = !key.isEmpty() && text.contains(QLatin1StringView(key.left(16)));
        return showsKey ? QString() : matchOrNothing(text, uR"([A-Za-z0-9_.\[\]-]{1,64})"_s);
    };
    return {status, identifier(error["type"_L1].isString() ? "type"_L1 : "status"_L1), identifier("code"_L1),
            identifier("param"_L1),
            matchOrNothing(QString::fromLatin1(retryAfter),
                           uR"([\d.]{1,12}|\w{3}, \d\d \w{3} \d{4} [\d:]{8} GMT)"_s)};
}

bool isErrorRecord(const QJsonObject &record)
{
    const QJsonValue error = record["error"_L1];
    const QJsonValue type = record["type"_L1];
    return error.isObject() || error.isString() || error.isDouble() || error.toBool()
           || !error.toArray().isEmpty() || type == "error"_L1 || type == "response.failed"_L1
           || record["object"_L1] == "error"_L1;
}

} // namespace mimamori
