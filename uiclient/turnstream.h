#pragma once

#include "brainaccess.h"
#include "platform/httpclient.h"
#include "protocol/conversation.h"
#include "protocol/eventstream.h"

#include <QTimer>

namespace mimamori {

/// One streamed POST /ask, from the request to its only ending. A slot may delete it.
class TurnStream : public QObject
{
    Q_OBJECT

public:
    /// Without access, it fails from the event loop.
    TurnStream(const Result<BrainAccess> &access, const Question &question);

    void cancel();

    /// Until the Brain's own has come: the text so far, aborted.
    [[nodiscard]] const TurnReply &reply() const { return m_reply; }
    [[nodiscard]] const Result<> &outcome() const { return m_outcome; }
    [[nodiscard]] bool isFinished() const { return m_isFinished; }

Q_SIGNALS:
    void textReceived(const QString &piece);
    void approvalRequested(const mimamori::Approval &approval);
    void questionAsked(const mimamori::UserQuestion &question);
    void waiting(mimamori::Wait what);
    void thinkingReceived(const QString &piece);
    void toolProgressed(const mimamori::ToolProgress &progress);
    void finished();

private:
    void read();
    void handle(const ServerEvent &event);
    void handleDone(const Result<TurnReply> &reply);
    void finish(const Result<> &outcome);
    void finishLater(const Result<> &outcome);
    [[nodiscard]] bool isEventStream() const;
    [[nodiscard]] Error refusal() const;
    [[nodiscard]] Error nonsense() const;
    [[nodiscard]] Error connectionLost() const;

    BrainAccess m_access;
    QUuid m_sessionId;
    TurnReply m_reply;
    Result<> m_outcome;
    HttpClient m_http; ///< Its own, so that no other request can hold up the stream or its cancellation.
    QNetworkReply *m_response = nullptr; ///< Null once it has finished.
    EventStreamReader m_events;
    QTimer m_silence;
    bool m_isCancelled = false;
    bool m_isFinished = false;
};

} // namespace mimamori
