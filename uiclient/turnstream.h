#pragma once

#include "brainaccess.h"
#include "novelty.h"
#include "platform/httpclient.h"
#include "protocol/conversation.h"
#include "protocol/eventstream.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace mimamori {

/// One streamed POST /ask, from the request to its only ending, over several connections if it lingers.
/// A slot may delete it.
class TurnStream : public QObject
{
    Q_OBJECT

public:
    /// Without access, it fails from the event loop.
    TurnStream(const Result<BrainAccess> &access, const Question &question);

    void cancel();
    /// Before its session is deleted, where asking again would run it anew.
    void abandonIfLingering();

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
    void connectionChanged(bool isConnected);
    /// Just before finished(). Hanging up does not end a turn that lingers.
    void cancellationUnconfirmed();
    void finished();

private:
    void open();
    void read();
    void handle(const ServerEvent &event);
    void handleDone(const Result<TurnReply> &reply);
    void handleBreak(const Error &error);
    void hangUp();
    void finishCancelled();
    void finish(const Result<> &outcome);
    void finishLater(const Result<> &outcome);
    [[nodiscard]] bool isEventStream() const;
    [[nodiscard]] Error refusal() const;
    [[nodiscard]] Error nonsense() const;
    [[nodiscard]] Error connectionLost() const;

    BrainAccess m_access;
    QUuid m_sessionId;
    Duration m_linger;
    QByteArray m_request; ///< Empty if there is no access.
    TurnReply m_reply;
    Result<> m_outcome;
    HttpClient m_http; ///< Its own, so that no other request can hold up the stream or its cancellation.
    QNetworkReply *m_response = nullptr; ///< Null between connections, and once it has finished.
    EventStreamReader m_events;
    Novelty m_novelty;
    QTimer m_silence;
    QTimer m_rejoin;
    std::optional<QDeadlineTimer> m_lingersUntil; ///< While the connection is lost.
    bool m_wasSent = false;
    bool m_isCancelled = false;
    bool m_isFinished = false;
};

} // namespace mimamori
