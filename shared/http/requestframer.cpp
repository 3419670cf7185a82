#include "http/requestframer.h"

namespace mimamori::http {
namespace {

/// The length of the head with its empty line, or -1. A line may end in a bare LF.
qsizetype findEndOfHead(QByteArrayView text, qsizetype from)
{
    for (qsizetype end = text.indexOf('\n', from); end >= 0; end = text.indexOf('\n', end + 1)) {
        if (text.first(end).endsWith('\n') || text.first(end).endsWith("\n\r"))
            return end + 1;
    }
    return -1;
}

} // namespace

RequestFramer::RequestFramer(qsizetype maxHeadBytes, qsizetype maxBodyBytes, RaisedLimit raisedLimit)
    : m_maxHeadBytes(maxHeadBytes)
    , m_maxBodyBytes(maxBodyBytes)
    , m_raisedLimit(std::move(raisedLimit))
{ }

void RequestFramer::append(const QByteArray &bytes)
{
    if (unread().isEmpty())
        m_input = bytes;
    else
        m_input.remove(0, m_position).append(bytes);
    m_position = 0;
}

Result<RequestFramer::Step> RequestFramer::advance()
{
    if (m_state == State::Head)
        return readHead();
    if (m_state == State::Body)
        return readData() ? complete() : Step::NeedMore;
    return readChunked();
}

Result<RequestFramer::Step> RequestFramer::readHead()
{
    while (unread().startsWith('\r') || unread().startsWith('\n'))
        ++m_position;
    if (unread().startsWith('\x16'))
        return badRequest("it is TLS, and this server speaks plain http://");
    const qsizetype length = findEndOfHead(unread(), m_searched);
    if ((length < 0 ? unread().size() : length) > m_maxHeadBytes)
        return headTooLarge();
    if (length < 0) {
        m_searched = unread().size();
        return Step::NeedMore;
    }

    auto head = RequestHead::parse(unread().first(length));
    if (!head)
        return head.error();
    m_head = std::move(*head);
    m_position += length;
    m_searched = m_trailerBytes = m_announcedBytes = 0;
    m_keepsBody = true;
    m_bodyLimit = m_raisedLimit ? m_raisedLimit(m_head).value_or(m_maxBodyBytes) : m_maxBodyBytes;
    m_state = m_head.isChunked ? State::ChunkSize : State::Body;
    if (const auto fits = expectData(m_head.contentLength.value_or(0)); !fits)
        return fits.error();
    return Step::HeadRead;
}

Result<RequestFramer::Step> RequestFramer::readChunked()
{
    for (;;) {
        if (m_state == State::Chunk) {
            if (!readData())
                return Step::NeedMore;
            m_state = State::ChunkEnd;
        }
        const qsizetype end = unread().indexOf('\n');
        if (m_trailerBytes + (end < 0 ? unread().size() : end) > m_maxHeadBytes)
            return headTooLarge();
        if (end < 0)
            return Step::NeedMore;
        const QByteArrayView line = unread().first(unread().first(end).endsWith('\r') ? end - 1 : end);
        m_position += end + 1;
        if (m_state == State::Trailer && line.isEmpty())
            return complete();
        if (const auto read = readChunkLine(line); !read)
            return read.error();
    }
}

Result<> RequestFramer::readChunkLine(QByteArrayView line)
{
    if (m_state == State::Trailer) {
        m_trailerBytes += line.size();
        return {};
    }
    if (m_state == State::ChunkEnd) {
        m_state = State::ChunkSize;
        return line.isEmpty() ? Result<>() : badRequest("a chunk is longer than it says");
    }
    const qsizetype extension = line.indexOf(';');
    const auto size = parseSize((extension < 0 ? line : line.first(extension)).trimmed(), 16);
    if (!size)
        return badRequest("a chunk must begin with its size in hex");
    m_state = *size == 0 ? State::Trailer : State::Chunk;
    return expectData(*size);
}

Result<> RequestFramer::expectData(qint64 size)
{
    m_missingBytes = size;
    m_announcedBytes += size;
    if (m_announcedBytes <= m_bodyLimit)
        return {};
    return Error{ErrorCode::BodyTooLarge,
                 u"The body is over the limit of %1 bytes. Send less."_s.arg(m_bodyLimit)};
}

bool RequestFramer::readData()
{
    const QByteArrayView data = unread().first(std::min<qint64>(m_missingBytes, unread().size()));
    if (m_keepsBody)
        m_body.append(data);
    m_position += data.size();
    m_missingBytes -= data.size();
    return m_missingBytes == 0;
}

RequestFramer::Step RequestFramer::complete()
{
    m_state = State::Head;
    if (unread().isEmpty())
        append({});
    return Step::Complete;
}

Error RequestFramer::headTooLarge() const
{
    return {ErrorCode::HeadTooLarge,
            u"The request's line and headers are over the limit of %1 bytes. Send fewer or shorter headers."_s
                .arg(m_maxHeadBytes)};
}

} // namespace mimamori::http
