#include "http/requesthead.h"

#include <algorithm>
#include <charconv>

namespace mimamori::http {
namespace {

bool isVisible(char byte)
{
    return byte > ' ' && byte < '\x7f';
}

bool isWord(QByteArrayView text)
{
    return !text.isEmpty() && std::ranges::all_of(text, [](char byte) { return isVisible(byte); });
}

bool isControl(char byte)
{
    return static_cast<uchar>(byte) < ' ' && byte != '\t';
}

bool equalsIgnoringCase(QByteArrayView text, QByteArrayView other)
{
    return text.size() == other.size() && text.compare(other, Qt::CaseInsensitive) == 0;
}

QByteArrayView takeUntil(QByteArrayView &text, char separator)
{
    const qsizetype end = text.indexOf(separator);
    const QByteArrayView taken = end < 0 ? text : text.first(end);
    text = text.sliced(end < 0 ? text.size() : end + 1);
    return taken;
}

QByteArrayView takeLine(QByteArrayView &text)
{
    const QByteArrayView line = takeUntil(text, '\n');
    return line.endsWith('\r') ? line.chopped(1) : line;
}

Result<> readRequestLine(QByteArrayView line, RequestHead &head)
{
    const QByteArrayView method = takeUntil(line, ' ');
    const QByteArrayView target = takeUntil(line, ' ');
    head.isHttp10 = line == QByteArrayView("HTTP/1.0");
    if (!isWord(method) || !isWord(target) || (!head.isHttp10 && line != QByteArrayView("HTTP/1.1")))
        return badRequest("the first line must read METHOD /path HTTP/1.1");
    head.method = method.toByteArray();
    head.target = target.toByteArray();
    head.wantsClose = head.isHttp10;
    return {};
}

Result<> readField(QByteArrayView name, QByteArrayView value, RequestHead &head)
{
    if (equalsIgnoringCase(name, "authorization")) {
        if (!head.bearerToken.isEmpty())
            return badRequest("there are two Authorization headers");
        if (equalsIgnoringCase(takeUntil(value, ' '), "bearer"))
            head.bearerToken = value.trimmed().toByteArray();
    } else if (equalsIgnoringCase(name, "content-length")) {
        const auto length = parseSize(value, 10);
        if (!length || head.contentLength.value_or(*length) != *length)
            return badRequest("Content-Length must be one number of bytes");
        head.contentLength = length;
    } else if (equalsIgnoringCase(name, "transfer-encoding")) {
        if (!equalsIgnoringCase(value, "chunked") || std::exchange(head.isChunked, true))
            return badRequest("the only Transfer-Encoding understood is chunked");
    } else if (equalsIgnoringCase(name, "connection")) {
        while (!value.isEmpty())
            head.wantsClose |= equalsIgnoringCase(takeUntil(value, ',').trimmed(), "close");
    } else if (equalsIgnoringCase(name, "expect")) {
        head.expectsContinue = !head.isHttp10 && equalsIgnoringCase(value, "100-continue");
    } else if (equalsIgnoringCase(name, "x-api-key")) {
        head.apiKey = value.toByteArray();
    } else if (equalsIgnoringCase(name, "origin")) {
        head.origin = value.toByteArray();
    } else if (equalsIgnoringCase(name, "access-control-request-headers")) {
        head.preflightHeaders = value.toByteArray();
    }
    return {};
}

} // namespace

Result<RequestHead> RequestHead::parse(QByteArrayView text)
{
    RequestHead head;
    if (const auto read = readRequestLine(takeLine(text), head); !read)
        return read.error();
    for (QByteArrayView line = takeLine(text); !line.isEmpty(); line = takeLine(text)) {
        const qsizetype colon = line.indexOf(':');
        if (colon < 0 || !isWord(line.first(colon))
            || std::ranges::any_of(line, [](char byte) { return isControl(byte); }))
            return badRequest("each header must be one line that reads Name: value");
        if (const auto read = readField(line.first(colon), line.sliced(colon + 1).trimmed(), head); !read)
            return read.error();
    }
    if (head.isChunked && head.contentLength)
        return badRequest("it has both Content-Length and Transfer-Encoding");
    return head;
}

Error badRequest(const char *problem)
{
    return {ErrorCode::BadRequest, u"The request is not valid HTTP: %1."_s.arg(QLatin1StringView(problem))};
}

std::optional<qint64> parseSize(QByteArrayView digits, int base)
{
    constexpr quint64 huge = quint64{1} << 60U;
    quint64 size = huge;
    const auto [end, fault] = std::from_chars(digits.begin(), digits.end(), size, base);
    if (fault == std::errc::invalid_argument || end != digits.end())
        return std::nullopt;
    return static_cast<qint64>(std::min(size, huge));
}

} // namespace mimamori::http
