#include "http/response.h"

#include "platform/clock.h"
#include "protocol/gpu.h"
#include "protocol/json.h"
#include "protocol/lasting.h"

namespace mimamori::http {
namespace {

QByteArrayView reasonPhrase(int status)
{
    switch (status) {
    case 200:
        return "OK";
    case 204:
        return "No Content";
    case 308:
        return "Permanent Redirect";
    case 400:
        return "Bad Request";
    case 401:
        return "Unauthorized";
    case 403:
        return "Forbidden";
    case 404:
        return "Not Found";
    case 405:
        return "Method Not Allowed";
    case 408:
        return "Request Timeout";
    case 409:
        return "Conflict";
    case 413:
        return "Content Too Large";
    case 422:
        return "Unprocessable Content";
    case 429:
        return "Too Many Requests";
    case 431:
        return "Request Header Fields Too Large";
    case 500:
        return "Internal Server Error";
    case 502:
        return "Bad Gateway";
    case 503:
        return "Service Unavailable";
    case 504:
        return "Gateway Timeout";
    case 507:
        return "Insufficient Storage";
    default:
        return "Error";
    }
}

/// Empty if nothing is known of it.
QByteArray retryAfter(const Error &error)
{
    if (error.code == ErrorCode::TooManyTurns || error.code == ErrorCode::Overloaded)
        return "1"_ba;
    if (const auto until = GpuReservation::behind(error).value_or(GpuReservation()).until) {
        const auto left = std::chrono::ceil<std::chrono::seconds>(*until - systemNow().wall);
        return QByteArray::number(std::max<qint64>(left.count(), 1));
    }
    return error.refusal ? error.refusal->retryAfter.toLatin1() : QByteArray();
}

} // namespace

Response Response::of(const QJsonObject &object)
{
    return {toCompactJson(object)};
}

Response Response::of(const Error &error)
{
    Response response = of(QJsonObject{{u"error"_s, toJson(error)}});
    response.status = httpStatus(error.code);
    if (response.status == 401)
        response.headers = "WWW-Authenticate: Bearer\r\n"_ba;
    else if (const QByteArray wait = retryAfter(error); !wait.isEmpty())
        response.headers = "Retry-After: " + wait + "\r\n";
    if (isLasting(error))
        response.headers += "X-Should-Retry: false\r\n";
    return response;
}

Response Response::eventStream(const QByteArray &start)
{
    return {.body = start,
            .contentType = "text/event-stream; charset=utf-8"_ba,
            .headers = "X-Accel-Buffering: no\r\n"_ba};
}

void Response::appendHead(QByteArray &out) const
{
    out.append("HTTP/1.1 ").append(QByteArray::number(status)).append(' ').append(reasonPhrase(status));
    out.append("\r\nCache-Control: no-store\r\nX-Content-Type-Options: nosniff\r\n").append(headers);
    if (!contentType.isEmpty())
        out.append("Content-Type: ").append(contentType).append("\r\n");
}

} // namespace mimamori::http
