#pragma once

#include "http/requesthead.h"

namespace mimamori::http {

/// Cuts the bytes of one connection into requests, and refuses one that is too large before it is buffered.
class RequestFramer
{
public:
    enum class Step { NeedMore, HeadRead, Complete };

    /// Gives another limit than maxBodyBytes for the requests that have one.
    using RaisedLimit = std::function<std::optional<qsizetype>(const RequestHead &)>;

    RequestFramer(qsizetype maxHeadBytes, qsizetype maxBodyBytes, RaisedLimit raisedLimit = {});

    void append(const QByteArray &bytes);
    /// Each request yields HeadRead and then Complete. After an error the connection is of no further use.
    [[nodiscard]] Result<Step> advance();

    /// Valid from HeadRead until the next request's.
    [[nodiscard]] const RequestHead &head() const { return m_head; }
    /// After HeadRead: follow this request's body, but keep none of it.
    void discardBody() { m_keepsBody = false; }
    [[nodiscard]] qsizetype keptBodyBytes() const { return m_body.size(); }
    /// After Complete; without any chunk framing.
    [[nodiscard]] QByteArray takeBody() { return std::exchange(m_body, {}); }

    [[nodiscard]] bool isBetweenRequests() const { return m_state == State::Head && unread().isEmpty(); }

private:
    enum class State { Head, Body, ChunkSize, Chunk, ChunkEnd, Trailer };

    [[nodiscard]] QByteArrayView unread() const { return QByteArrayView(m_input).sliced(m_position); }
    [[nodiscard]] Result<Step> readHead();
    [[nodiscard]] Result<Step> readChunked();
    [[nodiscard]] Result<> readChunkLine(QByteArrayView line);
    [[nodiscard]] Result<> expectData(qint64 size);
    /// True once all that was expected is there.
    bool readData();
    Step complete();
    [[nodiscard]] Error headTooLarge() const;

    qsizetype m_maxHeadBytes;
    qsizetype m_maxBodyBytes;
    RaisedLimit m_raisedLimit;
    qsizetype m_bodyLimit = 0; ///< Of the current request.
    QByteArray m_input;
    qsizetype m_position = 0;
    qsizetype m_searched = 0; ///< How much of the unread head is known not to hold its end.
    State m_state = State::Head;
    RequestHead m_head;
    QByteArray m_body;
    bool m_keepsBody = true;
    qint64 m_announcedBytes = 0;
    qint64 m_missingBytes = 0;
    qsizetype m_trailerBytes = 0;
};

} // namespace mimamori::http
