#include "providers/responseframer.h"

#include <utility>

namespace mimamori {
namespace {

constexpr qsizetype maxFramingBytes = 64 * 1024;

std::optional<qint64> parseCount(const QByteArray &text, int base)
{
    bool isNumber = false;
    const qint64 count = text.trimmed().toLongLong(&isNumber, base);
    return isNumber && count >= 0 ? std::optional(count) : std::nullopt;
}

} // namespace

QByteArray ResponseFramer::read(QByteArrayView bytes)
{
    QByteArray body;
    while (!bytes.isEmpty() && !isWhole() && !isMalformed()) {
        if (m_state == State::UntilClose)
            return body.append(bytes);
        qsizetype taken = 0;
        if (m_state == State::Counted) {
            taken = qMin(*m_remaining, bytes.size());
            body.append(bytes.first(taken));
            m_framingBytes = 0;
            *m_remaining -= taken;
            if (m_remaining == 0)
                m_state = m_isChunked ? State::ChunkEnd : State::Whole;
        } else {
            const qsizetype newline = bytes.indexOf('\n');
            taken = newline < 0 ? bytes.size() : newline + 1;
            m_line.append(bytes.first(taken));
            m_framingBytes += taken;
            if (m_framingBytes > maxFramingBytes)
                m_state = State::Malformed;
            else if (newline >= 0)
                m_state = afterLine(std::exchange(m_line, {}).trimmed());
        }
        bytes = bytes.sliced(taken);
    }
    return body;
}

void ResponseFramer::close()
{
    if (m_state == State::UntilClose)
        m_state = State::Whole;
}

ResponseFramer::State ResponseFramer::afterLine(const QByteArray &line)
{
    switch (m_state) {
    case State::StatusLine:
        m_status = line.split(' ').value(1).toInt();
        return line.startsWith("HTTP/1.") && m_status >= 100 ? State::Header : State::Malformed;
    case State::Header:
        return line.isEmpty() ? afterHead() : afterHeader(line);
    case State::ChunkSize:
        m_remaining = parseCount(line.left(line.contains(';') ? line.indexOf(';') : line.size()), 16);
        if (!m_remaining)
            return State::Malformed;
        return m_remaining == 0 ? State::Whole : State::Counted;
    default:
        return line.isEmpty() ? State::ChunkSize : State::Malformed;
    }
}

ResponseFramer::State ResponseFramer::afterHeader(const QByteArray &line)
{
    const qsizetype colon = line.indexOf(':');
    const QByteArray name = line.first(std::max<qsizetype>(colon, 0)).toLower();
    const QByteArray value = line.sliced(colon + 1).simplified();
    if (name == "transfer-encoding")
        m_isChunked = value.toLower().endsWith("chunked");
    else if (name == "content-type")
        m_contentType = value.toLower();
    else if (name == "retry-after")
        m_retryAfter = value;
    else if (name == "mcp-session-id")
        m_mcpSession = value;
    if (name != "content-length")
        return State::Header;
    m_remaining = parseCount(value, 10);
    return m_remaining ? State::Header : State::Malformed;
}

ResponseFramer::State ResponseFramer::afterHead()
{
    if (m_status < 200) {
        m_isChunked = false;
        m_remaining.reset();
        return State::StatusLine;
    }
    if (m_isChunked)
        return State::ChunkSize;
    if (m_status == 204 || m_remaining == 0)
        return State::Whole;
    return m_remaining ? State::Counted : State::UntilClose;
}

} // namespace mimamori
