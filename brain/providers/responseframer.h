#pragma once

#include <QByteArray>

#include <optional>

namespace mimamori {

/// Takes an HTTP/1.1 response apart, wherever its pieces happen to end. It keeps none of the body.
class ResponseFramer
{
public:
    /// Returns what these bytes add to the body.
    [[nodiscard]] QByteArray read(QByteArrayView bytes);
    /// The server has hung up, which ends a body of no declared length.
    void close();

    /// Zero until the head is whole.
    [[nodiscard]] int status() const { return m_state <= State::Header ? 0 : m_status; }
    [[nodiscard]] const QByteArray &contentType() const { return m_contentType; }
    [[nodiscard]] const QByteArray &retryAfter() const { return m_retryAfter; }
    [[nodiscard]] const QByteArray &mcpSession() const { return m_mcpSession; }
    [[nodiscard]] bool isWhole() const { return m_state == State::Whole; }
    [[nodiscard]] bool isMalformed() const { return m_state == State::Malformed; }

private:
    enum class State { Malformed, StatusLine, Header, ChunkSize, Counted, ChunkEnd, UntilClose, Whole };

    [[nodiscard]] State afterLine(const QByteArray &line);
    [[nodiscard]] State afterHeader(const QByteArray &line);
    [[nodiscard]] State afterHead();

    State m_state = State::StatusLine;
    QByteArray m_line;
    qsizetype m_framingBytes = 0; ///< Since the last byte of the body.
    int m_status = 0;
    QByteArray m_contentType;
    QByteArray m_retryAfter;
    QByteArray m_mcpSession;
    bool m_isChunked = false;
    std::optional<qint64> m_remaining;
};

} // namespace mimamori
