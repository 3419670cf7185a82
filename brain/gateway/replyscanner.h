#pragma once

#include "gateway/route.h"
#include "protocol/conversation.h"

namespace mimamori::gateway {

/// Watches a provider's reply go by, for its end mark and for an error. It lets only whole records pass, so
/// that an error of the Brain's can follow them.
class ReplyScanner
{
public:
    ReplyScanner(const Route &route, const QByteArray &contentType);

    /// What may be passed on now, exactly as it came. An error and all after it is kept back.
    [[nodiscard]] QByteArray read(const QByteArray &bytes);
    /// The same for the rest, once the body is whole.
    [[nodiscard]] QByteArray finish();

    [[nodiscard]] bool isStream() const { return m_isStream; }
    [[nodiscard]] bool hasEndMark() const { return m_hasEndMark; }
    /// The provider's own error, if it has sent one.
    [[nodiscard]] const QByteArray &errorRecord() const { return m_errorRecord; }
    /// Grows with whatever is not a mere ping.
    [[nodiscard]] qint64 activity() const { return m_activity; }
    /// A record too long to hold has been passed on in part.
    [[nodiscard]] bool isWithinRecord() const { return m_isOverlong; }

    TokenUsage usage;
    std::optional<Duration> loadTime;

private:
    enum class Framing { Whole, Lines, Events };

    /// Just after the next record that ends beyond this place, or else -1.
    [[nodiscard]] qsizetype endOfRecord(qsizetype from) const;
    void inspect(QByteArrayView record);
    void inspectData(const QByteArray &data);

    Route m_route;
    Framing m_framing = Framing::Whole;
    bool m_isStream = false;
    QByteArray m_held;
    bool m_isOverlong = false;
    bool m_wasLastOverlong = false;
    bool m_hasEndMark = false;
    qint64 m_activity = 0;
    QByteArray m_errorRecord;
};

} // namespace mimamori::gateway
