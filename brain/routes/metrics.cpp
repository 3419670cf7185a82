#include "routes/metrics.h"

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
    void sample(Number value, const QByteArray &labels = {})
    {
        m_text += m_name + (labels.isEmpty() ? QByteArray() : '{' + labels + '}') + ' ';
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
    out.sample(status.brain.readiness == Readiness::Ready);
    out.begin("halted", "1 while the kill switch is thrown.");
    out.sample(status.brain.halt.has_value());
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
    out.begin("target_last_seen_timestamp_seconds", "The target's last heartbeat since the Brain started.");
    for (const TargetStatus &target : targets) {
        if (target.lastSeenAt)
            out.sample(secondsSinceEpoch(*target.lastSeenAt), labelsOf(target.key));
    }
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

QByteArray formatMetrics(const Status &status, qint64 heartbeatCount)
{
    Exposition out;
    addBrain(out, status, heartbeatCount);
    addTargets(out, status.targets);
    addUnregistered(out, status.unregistered);
    return out.text();
}

} // namespace mimamori
