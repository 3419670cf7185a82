#pragma once

#include "protocol/literals.h"

#include <optional>

namespace mimamori {

/// One server-sent event.
struct ServerEvent
{
    QByteArray name; ///< Empty if it has none.
    QByteArray data;

    bool operator==(const ServerEvent &) const = default;
};

/// The data must be one line, as compact JSON is.
[[nodiscard]] QByteArray serialize(const ServerEvent &event);

/// Cuts a stream into events, wherever its pieces happen to end. Lines end in LF or CRLF.
class EventStreamReader
{
public:
    void append(QByteArrayView bytes);
    /// Nothing until the next event is whole.
    [[nodiscard]] std::optional<ServerEvent> next();
    /// What is kept of the event that is not yet whole, for a caller to put a limit on.
    [[nodiscard]] qsizetype pendingBytes() const { return m_input.size() - m_position + m_event.data.size(); }
    /// For taking the stream up again: what the server has last sent as "id" and as "retry".
    [[nodiscard]] const QByteArray &lastId() const { return m_lastId; }
    [[nodiscard]] std::optional<int> retryMs() const { return m_retryMs; }

private:
    void readField(QByteArrayView line);

    QByteArray m_input;
    qsizetype m_position = 0;
    QByteArray m_lastId;
    std::optional<int> m_retryMs;
    ServerEvent m_event; ///< Each line of its data still has an LF.
};

} // namespace mimamori
