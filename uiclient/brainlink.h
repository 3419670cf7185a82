#pragma once

#include "beatschedule.h"
#include "brainaccess.h"
#include "platform/httpclient.h"

#include <QTimer>

namespace mimamori {

/// One process's heartbeats, from the first to the goodbye. A slot may delete it.
class BrainLink : public QObject
{
    Q_OBJECT

public:
    /// Begins from the event loop.
    BrainLink(BrainAccess access, Heartbeat heartbeat);

    void setPaused(bool paused);
    void acknowledgeShutdown();
    void noteAskedToStop() { m_wasAskedToStop = true; }
    /// Blocks for a second at most.
    void sayGoodbye(std::optional<int> exitCode);

    [[nodiscard]] const Heartbeat &heartbeat() const { return m_heartbeat; }
    /// Nothing before the first outcome.
    [[nodiscard]] const std::optional<Result<>> &connection() const { return m_connection; }

Q_SIGNALS:
    void connectionChanged();
    void exitRequested();
    void brainStopping();

private:
    void beat();
    void handleAnswer(const Result<QJsonObject> &answer);
    void handleReply(const HeartbeatReply &reply);
    void handleFailure(Error error);
    void setConnection(const Result<> &connection);

    BrainAccess m_access;
    Heartbeat m_heartbeat;
    BeatSchedule m_schedule;
    HttpClient m_http;
    QTimer m_nextBeat;
    quint64 m_beatsSent = 0;
    bool m_isPaused = false;
    bool m_isBeatOverdue = false;
    bool m_isExitRequested = false;
    bool m_wasAskedToStop = false;
    bool m_isKnownToBrain = false; ///< The latest outcome was a reply.
    std::optional<QUuid> m_stoppingBrain;
    std::optional<Result<>> m_connection;
};

} // namespace mimamori
