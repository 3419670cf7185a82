#pragma once

#include "support/installation.h"

#include <QTcpSocket>

#include <deque>

namespace mimamori::test {

/// A UI that keeps a heartbeat held, and sends the next as soon as one is answered.
class HoldingUi
{
public:
    HoldingUi(const Installation &home, Heartbeat heartbeat);

    [[nodiscard]] QUuid processId() const { return m_heartbeat.processId; }
    /// Called as the reply arrives. The UI then says goodbye, and starts again as a new process.
    std::function<void()> onExitRequest;

private:
    void post(QLatin1StringView path, const QByteArray &body);
    void readReplies();

    QByteArray m_token;
    Heartbeat m_heartbeat;
    QByteArray m_received;
    QTcpSocket m_socket;
};

/// A Brain that knows many UIs, each on a host of its own and with every optional field.
class Fleet
{
public:
    enum class Targets { None, All };

    /// Ends the program if the Brain does not take them all.
    explicit Fleet(int count, Targets targets = Targets::None);

    /// The last so many UIs hold their heartbeats from now on. They expire five seconds after a missed one.
    void hold(int count, Duration interval);
    /// The heartbeats of the others, one on each line.
    [[nodiscard]] QString heartbeatFile() const { return home.path(u"heartbeats"_s); }
    /// Has any process expired since the Brain's start?
    [[nodiscard]] bool hasSeenAnExpiry() const;

    Installation home;
    QList<Heartbeat> heartbeats;
    std::deque<HoldingUi> holding;

private:
    void introduce();
    void saveHeartbeats() const;
};

} // namespace mimamori::test
