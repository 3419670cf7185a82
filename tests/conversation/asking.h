#pragma once

#include "platform/httpclient.h"
#include "protocol/eventstream.h"
#include "support/http.h"

#include <QNetworkReply>

namespace mimamori::test {

/// A POST /ask that is under way, streamed or not.
class Asking
{
public:
    Asking(const QUrl &url, const QByteArray &token, const QJsonObject &question);
    /// For a body whose order of keys matters.
    Asking(const QUrl &url, const QByteArray &token, const QByteArray &body);
    Q_DISABLE_COPY_MOVE(Asking)

    /// The deltas so far, joined.
    [[nodiscard]] QString text() const;
    [[nodiscard]] QList<QJsonObject> events(const QByteArray &name) const;
    /// Each event so far, in short: "waiting model", "delta Hello", "tool lights ended done".
    [[nodiscard]] QStringList story() const;
    [[nodiscard]] const QByteArray &bodySoFar() const { return m_body; }
    [[nodiscard]] bool isFinished() const { return m_reply->isFinished(); }
    void hangUp();

    /// Waits for the end. The JSON of a stream is the data of its last event.
    Answer wait();
    /// Waits, and sums it up: "end: Hello", "502 provider_failed" or, from a stream, "200 provider_failed".
    QString outcome();
    [[nodiscard]] QByteArray header(const QByteArray &name) const { return m_reply->rawHeader(name); }

private:
    void read();

    HttpClient m_client;
    QNetworkReply *m_reply;
    QByteArray m_body;
    EventStreamReader m_reader;
    QList<ServerEvent> m_events;
};

} // namespace mimamori::test
