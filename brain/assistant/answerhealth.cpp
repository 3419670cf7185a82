#include "assistant/answerhealth.h"
#include "protocol/causes/answers.h"
#include "providers/endpoint.h"
#include "providers/failurecause.h"

namespace mimamori {
namespace {

constexpr Duration notReadyAfterFailure = 1min;

} // namespace

/// One agent with one provider and model.
class AnswerHealth::Record : public RequestWatcher
{
public:
    Record(AnswerHealth &owner, const QString &name, Endpoint endpoint, const QString &model)
        : health{.name = name, .provider = endpoint.name, .model = model}
        , m_owner(&owner)
        , m_endpoint(std::move(endpoint))
        , m_modelSetting(model)
    { }

    [[nodiscard]] bool isFor(const Endpoint &endpoint, const QString &model) const
    {
        return endpoint == m_endpoint && model == m_modelSetting;
    }

    void waitingChanged(int change) override
    {
        health.waitingForModel += change;
        announce();
    }

    void answered(const RequestTiming &timing) override
    {
        lastFirstToken = timing.firstToken;
        if (m_owner)
            m_owner->m_statistics.addTiming(health.name, timing, m_owner->m_clock().monotonic);
    }

    void reached(const QString &model) override
    {
        const AgentHealth before = health;
        health.model = model;
        if (health.lastFailure && isSeenBySurvey(*health.lastFailure))
            health.failuresInARow = 0;
        if (health != before)
            announce();
    }

    void turnEnded(const Result<StopReason> &ending, const TokenUsage &usage)
    {
        if (!m_owner)
            return;
        const Now now = m_owner->m_clock();
        TurnOutcome outcome = ending ? TurnOutcome::Cancelled : TurnOutcome::Refused;
        if (ending && *ending != StopReason::Aborted) {
            outcome = TurnOutcome::Answered;
            health.failuresInARow = 0;
            health.lastSuccessAt = now.wall;
        } else if (const auto cause = ending ? std::nullopt : failureCauseOf(ending.error())) {
            outcome = TurnOutcome::Failed;
            ++health.failuresInARow;
            health.lastFailure = {now.wall, *cause, ending.error().cause};
            failedAt = now.monotonic;
            if (health.isDefault())
                m_owner->m_obstacleEnd.start(notReadyAfterFailure);
        }
        m_owner->m_statistics.addTurn(health.name, outcome, usage, now.monotonic);
        announce();
    }

    AgentHealth health;
    Instant failedAt;
    std::optional<Duration> lastFirstToken;

private:
    // Later, since a provider that is being destroyed reports too.
    void announce() const
    {
        if (m_owner)
            QMetaObject::invokeMethod(m_owner, &AnswerHealth::changed, Qt::QueuedConnection);
    }

    QPointer<AnswerHealth> m_owner;
    Endpoint m_endpoint;
    QString m_modelSetting;
};

AnswerHealth::AnswerHealth(Clock clock)
    : m_clock(std::move(clock))
{
    m_obstacleEnd.setSingleShot(true);
    m_obstacleEnd.setTimerType(Qt::PreciseTimer);
    connect(&m_obstacleEnd, &QTimer::timeout, this, &AnswerHealth::changed);
}

AnswerHealth::Reporters AnswerHealth::follow(const Settings &settings, const ProviderKeys &keys)
{
    const auto former = std::exchange(m_records, {});
    Reporters reporters;
    for (const QStringList names = settings.agents.keys(); const QString &name : names) {
        const AgentSettings agent = settings.agents.value(name);
        const Endpoint endpoint{agent.provider, settings.providers.value(agent.provider),
                                keys.value(agent.provider)};
        std::shared_ptr<Record> record = former.value(name);
        if (!record || !record->isFor(endpoint, agent.model))
            record = std::make_shared<Record>(*this, name, endpoint, agent.model);
        m_records.insert(name, record);
        reporters.requests.insert(name, record);
    }
    reporters.turnEnded = [records = m_records](const QString &agent, const Result<StopReason> &ending,
                                                const TokenUsage &usage) {
        if (const auto record = records.value(agent))
            record->turnEnded(ending, usage);
    };
    return reporters;
}

bool AnswerHealth::isTesting(const QString &agent) const
{
    const auto record = m_records.value(agent);
    return record && record->health.test && !record->health.test->endedAt;
}

void AnswerHealth::watchTest(const QString &agent, Turn *turn)
{
    const auto record = m_records.value(agent);
    record->health.test = AgentTest{++m_testCount};
    connect(turn, &Turn::finished, this,
            [this, record, beganAt = m_clock().monotonic](const Result<TurnResult> &outcome) {
                const Now now = m_clock();
                AgentTest &test = *record->health.test;
                test.endedAt = now.wall;
                test.total = now.monotonic - beganAt;
                if (!outcome) {
                    const auto cause = failureCauseOf(outcome.error());
                    test.failure = cause
                                       ? AnswerFailure{now.wall, *cause, outcome.error().cause}.explanation()
                                       : outcome.error().why();
                } else if (outcome->stopReason == StopReason::Aborted) {
                    test.failure = causes::testCancelled();
                } else {
                    test.firstToken = record->lastFirstToken;
                }
                Q_EMIT changed();
            });
    Q_EMIT changed();
}

QList<AgentHealth> AnswerHealth::agents() const
{
    QList<AgentHealth> agents;
    for (const auto &record : m_records)
        agents << record->health;
    return agents;
}

Answers AnswerHealth::answers() const
{
    Answers answers{.agents = agents(), .lastHour = m_statistics.lastHour(m_clock().monotonic)};
    for (const AgentHealth &agent : std::as_const(answers.agents))
        answers.waitingForModel += agent.waitingForModel;
    return answers;
}

std::optional<Error> AnswerHealth::obstacle(const QString &agent) const
{
    const auto record = m_records.value(agent);
    return record && m_clock().monotonic - record->failedAt < notReadyAfterFailure ? record->health.obstacle()
                                                                                   : std::nullopt;
}

} // namespace mimamori
