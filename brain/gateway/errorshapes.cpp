#include "gateway/errorshapes.h"

#include "protocol/eventstream.h"
#include "protocol/json.h"

namespace mimamori::gateway {
namespace {

/// Anthropic's names, of which OpenAI shares the commonest.
QString errorTypeOf(int status)
{
    static const QMap<int, QString> types{{401, u"authentication_error"_s}, {403, u"permission_error"_s},
                                          {404, u"not_found_error"_s},      {413, u"request_too_large"_s},
                                          {429, u"rate_limit_error"_s},     {503, u"overloaded_error"_s}};
    return types.value(status, status < 500 ? u"invalid_request_error"_s : u"api_error"_s);
}

QJsonObject shaped(Protocol protocol, const Error &error, int status)
{
    QJsonObject fields = toJson(error);
    if (protocol == Protocol::Ollama) {
        fields.insert("error"_L1, QJsonValue(fields.take("message"_L1)));
        return fields;
    }
    const ProviderRefusal refusal = error.refusal.value_or(ProviderRefusal());
    fields.insert("type"_L1, refusal.type.isEmpty() ? errorTypeOf(status) : refusal.type);
    fields.insert("param"_L1, stringOrNull(refusal.param.isEmpty() ? error.field : refusal.param));
    QJsonObject body{{u"error"_s, fields}};
    if (protocol == Protocol::Messages)
        body.insert("type"_L1, u"error"_s);
    return body;
}

http::Response responseWith(int status, Protocol protocol, const Error &error)
{
    http::Response response = http::Response::of(error);
    response.status = status;
    response.body = toCompactJson(shaped(protocol, error, status));
    return response;
}

} // namespace

http::Response errorResponse(Protocol protocol, const Error &error)
{
    return responseWith(httpStatus(error.code), protocol, error);
}

http::Response relayedErrorResponse(Protocol protocol, const Error &error)
{
    // A 401 or a 403 would tell the client that its own token is at fault.
    const int status = error.refusal ? error.refusal->status : 0;
    const bool isTelling = status >= 400 && status < 600 && status != 401 && status != 403;
    return responseWith(isTelling ? status : httpStatus(error.code), protocol, error);
}

QByteArray errorRecord(Protocol protocol, const Error &error)
{
    QJsonObject record = shaped(protocol, error, httpStatus(error.code));
    if (protocol == Protocol::Ollama)
        return toCompactJson(record) + '\n';
    if (protocol == Protocol::Responses) {
        // OpenAI documents these at the top, and sends them within "error". Its clients differ accordingly.
        record.insert("type"_L1, u"error"_s);
        record.insert("sequence_number"_L1, 0);
        record.insert("code"_L1, wireName(error.code));
        record.insert("message"_L1, error.message);
    }
    return serialize(
        ServerEvent{protocol == Protocol::Completions ? QByteArray() : "error"_ba, toCompactJson(record)});
}

} // namespace mimamori::gateway
