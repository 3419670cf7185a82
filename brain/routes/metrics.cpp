#include "routes/metrics.h"

#include "protocol/gpu.h"
#include "protocol/text.h"

namespace mimamori {
namespace {

QByteArray label(const char *name, const QString &value)
{
    QByteArray escaped = value.toUtf8();
    escaped.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    return name + "=\""_ba + escaped + '"';
}

QByteArray labelsOf(const TargetKey &key)
{
    return label("host_id", key.hostId) + ',' + label("ui_kind", key.uiKind) + ','
           + label("target_id", key.targetId);
}

double secondsSinceEpoch(Timestamp time)
{
    return toSeconds(time.time_since_epoch());
}

class Exposition
{
public:
    void begin(const char *name, const char *help, const char *type = "gauge")
    {
        m_name = "mimamori_"_ba + name;
        m_text += "# HELP " + m_name + ' ' + help + "\n# TYPE " + m_name + ' ' + type + '\n';
    }

    template <typename Number>
    void sample(Number value, const QByteArray &labels = {}, const char *suffix = "")
    {
        m_text += m_name + suffix + (labels.isEmpty() ? QByteArray() : '{' + labels + '}') + ' ';
        m_text += QByteArray::number(static_cast<double>(value), 'g', 15) + '\n';
    }

    [[nodiscard]] QByteArray text() const { return m_text; }

private:
    QByteArray m_name;
    QByteArray m_text;
};

void addBrain(Exposition &out, const Status &status, qint64 heartbeatCount)
{
    out.begin("build_info", "The Brain's version and commit.");
    out.sample(1, label("version", status.brain.version) + ',' + label("commit", status.brain.commit));
    out.begin("start_time_seconds", "When the Brain started.");
    out.sample(secondsSinceEpoch(status.brain.startedAt));
    out.begin("ready", "1 if the Brain can answer a question.");
    out.sample(status.brain.readiness == Readiness::Ready && !status.obstacle());
    out.begin("halted", "1 while the kill switch is thrown.");
    out.sample(status.brain.halt.has_value());
    out.begin("resting", "1 while it takes no questions because the GPU is kept free.");
    out.sample(GpuReservation::behind(status.brain.notReady).has_value());
    out.begin("sessions", "Conversations that are kept.");
    out.sample(status.conversations.sessions);
    out.begin("turns_in_flight", "Answers in progress.");
    out.sample(status.conversations.inFlight);
    out.begin("attention", "How many things need the operator.");
    out.sample(status.attention);
    out.begin("warnings", "Warnings that await acknowledgement.");
    out.sample(status.warnings.size());
    out.begin("heartbeats_total", "Heartbeats accepted.", "counter");
    out.sample(heartbeatCount);
}

void addTargets(Exposition &out, const QList<TargetStatus> &targets)
{
    out.begin("target_info", "The name of each target's host.");
    for (const TargetStatus &target : targets)
        out.sample(1, labelsOf(target.key) + ',' + label("host_name", escapeControls(target.hostName)));
    out.begin("target_state", "1 for the target's display state, 0 for the others.");
    for (const TargetStatus &target : targets) {
        const QByteArray labels = labelsOf(target.key) + ',';
        for (const DisplayState state : allValues<DisplayState>())
            out.sample(target.displayState == state, labels + label("state", wireName(state)));
    }
    out.begin("target_duplicate", "1 if one of the target's processes is a duplicate.");
    for (const TargetStatus &target : targets)
        out.sample(target.duplicate, labelsOf(target.key));
    out.begin("target_crashes_total", "The target's crashes, probable ones included.", "counter");
    for (const TargetStatus &target : targets)
        out.sample(target.crashesSinceStart, labelsOf(target.key));
    out.begin("target_crash_loop", "1 while the target is in a crash loop.");
    for (const TargetStatus &target : targets)
        out.sample(target.crashLoop, labelsOf(target.key));
    out.begin("target_last_seen_timestamp_seconds", "The target's last heartbeat since the Brain started.");
    for (const TargetStatus &target : targets) {
        if (target.lastSeenAt)
            out.sample(secondsSinceEpoch(*target.lastSeenAt), labelsOf(target.key));
    }
}

void addAnswers(Exposition &out, const Answers &answers, const QMap<QString, TurnCounters> &counters)
{
    const auto forEachAgent = [&](const auto &write) {
        for (const AgentHealth &agent : answers.agents)
            write(label("agent", agent.name), agent, counters.value(agent.name));
    };
    out.begin("agent_failing", "1 while the agent's questions keep failing.");
    forEachAgent([&](const QByteArray &name, const AgentHealth &agent, const auto &) {
        out.sample(agent.isFailing(), name);
    });
    out.begin("turns_total", "Turns that have ended.", "counter");
    forEachAgent([&](const QByteArray &name, const auto &, const TurnCounters &counted) {
        for (const TurnOutcome outcome : allValues<TurnOutcome>())
            out.sample(counted.turns.value(outcome), name + ',' + label("outcome", wireName(outcome)));
    });
    out.begin("tokens_total", "Tokens, as far as providers report them.", "counter");
    forEachAgent([&](const QByteArray &name, const auto &, const TurnCounters &counted) {
        out.sample(counted.inputTokens, name + ",direction=\"input\"");
        out.sample(counted.outputTokens, name + ",direction=\"output\"");
    });
    out.begin("first_token_seconds", "From a request to a provider until its first token.", "histogram");
    forEachAgent([&](const QByteArray &name, const auto &, const TurnCounters &counted) {
        for (const Duration bound : TurnCounters::firstTokenBounds)
            out.sample(counted.firstTokensWithin.value(bound),
                       name + ',' + label("le", QString::number(toSeconds(bound))), "_bucket");
        out.sample(counted.firstTokens, name + ",le=\"+Inf\"", "_bucket");
        out.sample(toSeconds(counted.firstTokenSum), name, "_sum");
        out.sample(counted.firstTokens, name, "_count");
    });
}

void addUnregistered(Exposition &out, const QList<ProcessStatus> &processes)
{
    out.begin("unregistered_processes", "Processes that match no target.");
    for (const DisplayState state : {DisplayState::Running, DisplayState::NotResponding})
        out.sample(std::ranges::count(processes, state, &ProcessStatus::displayState),
                   label("state", wireName(state)));
    out.begin("unregistered_duplicates", "Processes that match no target and are duplicates.");
    out.sample(std::ranges::count_if(processes, &ProcessStatus::duplicate));
}

} // namespace

QByteArray formatMetrics(const Status &status, const Counters &counters)
{
    Exposition out;
    addBrain(out, status, counters.heartbeats);
    addAnswers(out, status.answers, counters.turnsByAgent);
    addTargets(out, status.targets);
    addUnregistered(out, status.unregistered);
    return out.text();
}

} // namespace mimamori
