#pragma once

#include "http/responder.h"

#include <QTimer>

namespace mimamori {

/// The server-sent events of one answer. The head waits for the first of them, so that an early fault has its
/// own HTTP status. For a client that reads slowly, the pieces of text are merged rather than piled up.
class AnswerStream : public QObject
{
public:
    /// Makes the event for a piece of text.
    using FormatText = std::function<QByteArray(const QString &)>;

    AnswerStream(http::Responder responder, FormatText formatText, FormatText formatThinking,
                 QObject *parent);

    void sendText(const QString &piece);
    void sendThinking(const QString &piece);
    /// After all text so far.
    void send(const QByteArray &events);
    void end(const QByteArray &lastEvents);
    /// With the error as the response if nothing has been sent, or else with these events.
    void fail(const Error &error, const QByteArray &lastEvents);

private:
    void offerHeld();
    void formatHeld();
    void flush();

    http::Responder m_responder;
    FormatText m_formatText;
    FormatText m_formatThinking;
    bool m_hasBegun = false;
    QString m_heldThinking;
    QString m_heldText;
    QByteArray m_unsent;
    QTimer m_pause;
    QTimer m_keepAlive;
};

} // namespace mimamori
