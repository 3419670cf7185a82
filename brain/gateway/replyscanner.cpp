#include "gateway/replyscanner.h"

#include "protocol/eventstream.h"
#include "protocol/json.h"
#include "providers/refusals.h"

namespace mimamori::gateway {
namespace {

constexpr qsizetype longestHeldRecord = 1024 * 1024;
/// An event ends in "\n\n" or "\n\r\n".
constexpr qsizetype longestPartOfEnd = 2;

bool isLastRecord(Protocol protocol, const QJsonObject &record, bool isStream)
{
    const QJsonValue type = record["type"_L1];
    switch (protocol) {
    case Protocol::Ollama:
        return record["done"_L1].toBool();
    case Protocol::Completions:
        return !isStream && record["choices"_L1][0]["finish_reason"_L1].isString();
    case Protocol::Responses:
        return isStream ? type == "response.completed"_L1 || type == "response.incomplete"_L1
                        : record["status"_L1].isString();
    case Protocol::Messages:
        return isStream ? type == "message_stop"_L1 : record["stop_reason"_L1].isString();
    }
    Q_UNREACHABLE();
}

void readCounts(const QJsonObject &counts, TokenUsage &usage)
{
    for (const auto field : {"prompt_eval_count"_L1, "prompt_tokens"_L1, "input_tokens"_L1}) {
        if (const auto count = readInt(counts[field]))
            usage.inputTokens = count;
    }
    for (const auto field : {"eval_count"_L1, "completion_tokens"_L1, "output_tokens"_L1}) {
        if (const auto count = readInt(counts[field]))
            usage.outputTokens = count;
    }
}

} // namespace

ReplyScanner::ReplyScanner(const Route &route, const QByteArray &contentType)
    : m_route(route)
{
    if (route.work != Work::Answers)
        return;
    if (contentType.startsWith("text/event-stream"))
        m_framing = Framing::Events;
    else if (route.protocol == Protocol::Ollama)
        m_framing = Framing::Lines;
    m_isStream = m_framing != Framing::Whole && !contentType.startsWith("application/json");
}

QByteArray ReplyScanner::read(const QByteArray &bytes)
{
    if (!m_errorRecord.isEmpty())
        return {};
    const qsizetype searched = std::max<qsizetype>(m_held.size() - longestPartOfEnd, 0);
    m_held += bytes;
    m_activity += m_framing == Framing::Events && !m_isOverlong ? 0 : bytes.size();

    qsizetype passed = 0;
    for (qsizetype end = endOfRecord(searched); end >= 0; end = endOfRecord(end)) {
        inspect(QByteArrayView(m_held).first(end).sliced(passed));
        if (!m_errorRecord.isEmpty())
            return std::exchange(m_held, {}).first(passed);
        passed = end;
    }
    if (m_isOverlong || m_held.size() - passed > longestHeldRecord) {
        m_isOverlong = true;
        passed = std::max(passed, m_held.size() - longestPartOfEnd);
    }
    const QByteArray ready = m_held.first(passed);
    m_held.remove(0, passed);
    return ready;
}

QByteArray ReplyScanner::finish()
{
    if (!m_held.isEmpty())
        inspect(m_held);
    m_hasEndMark |= m_route.work != Work::Answers || m_wasLastOverlong;
    const QByteArray rest = std::exchange(m_held, {});
    return m_hasEndMark && m_errorRecord.isEmpty() ? rest : QByteArray();
}

qsizetype ReplyScanner::endOfRecord(qsizetype from) const
{
    if (m_framing == Framing::Whole)
        return -1;
    for (qsizetype end = m_held.indexOf('\n', from); end >= 0; end = m_held.indexOf('\n', end + 1)) {
        const QByteArrayView rest = QByteArrayView(m_held).sliced(end + 1);
        if (m_framing == Framing::Lines)
            return end + 1;
        if (rest.startsWith('\n') || rest.startsWith("\r\n"))
            return end + (rest.startsWith('\n') ? 2 : 3);
    }
    return -1;
}

// Only the last record of an answer repeats enough of it to be overlong, and no error is.
void ReplyScanner::inspect(QByteArrayView record)
{
    m_wasLastOverlong = std::exchange(m_isOverlong, false);
    if (m_wasLastOverlong || m_route.work != Work::Answers)
        return;
    if (m_framing != Framing::Events)
        return inspectData(record.toByteArray());
    EventStreamReader reader;
    reader.append(record);
    reader.append("\n\n");
    if (const auto event = reader.next(); event && event->name != "ping") {
        ++m_activity;
        inspectData(event->data);
    }
}

void ReplyScanner::inspectData(const QByteArray &data)
{
    const auto record = parseJsonObject(data);
    if (!record) {
        m_hasEndMark |= m_route.protocol == Protocol::Completions && data == "[DONE]";
        return;
    }
    if (isErrorRecord(*record)) {
        m_errorRecord = data;
        return;
    }
    m_hasEndMark |= isLastRecord(m_route.protocol, *record, m_isStream);
    if (m_route.protocol == Protocol::Ollama && !m_hasEndMark)
        return;
    const QJsonObject &fields = *record;
    for (const QJsonValue &counts : {QJsonValue(fields), fields["usage"_L1],
                                     fields["response"_L1]["usage"_L1], fields["message"_L1]["usage"_L1]})
        readCounts(counts.toObject(), usage);
    if (const double nanoseconds = fields["load_duration"_L1].toDouble(); nanoseconds > 0)
        loadTime = fromSeconds(nanoseconds / 1e9);
}

} // namespace mimamori::gateway
