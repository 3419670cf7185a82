#pragma once

#include "assistant/turnstatistics.h"
#include "providers/configuredproviders.h"
#include "runtime/turn.h"

#include <QTimer>

namespace mimamori {

/// Knows from real turns whether each agent answers. It never asks a model anything by itself.
class AnswerHealth : public QObject
{
    Q_OBJECT

public:
    using TurnEnded =
        std::function<void(const QString &agent, const Result<StopReason> &ending, const TokenUsage &usage)>;

    /// How one generation of the settings reports here.
    struct Reporters
    {
        ConfiguredProviders::Watchers requests;
        TurnEnded turnEnded;
    };

    explicit AnswerHealth(Clock clock);

    /// An agent whose provider, key or model has changed begins anew, and its running turns no longer count.
    [[nodiscard]] Reporters follow(const Settings &settings, const ProviderKeys &keys);

    [[nodiscard]] bool isTesting(const QString &agent) const;
    /// Notes the outcome of an operator's test, for the status.
    void watchTest(const QString &agent, Turn *turn);

    [[nodiscard]] QList<AgentHealth> agents() const;
    /// All but the number of the queued.
    [[nodiscard]] Answers answers() const;
    [[nodiscard]] const QMap<QString, TurnCounters> &counters() const { return m_statistics.counters(); }
    /// For a minute after a failing default agent's last failure. No longer, since some clients ask nothing
    /// while the Brain is not ready, and only a question can show that it is well again.
    [[nodiscard]] std::optional<Error> obstacle(const QString &agent = defaultAgentName) const;

Q_SIGNALS:
    void changed();

private:
    class Record;

    Clock m_clock;
    TurnStatistics m_statistics;
    QMap<QString, std::shared_ptr<Record>> m_records;
    int m_testCount = 0;
    QTimer m_obstacleEnd;
};

} // namespace mimamori
