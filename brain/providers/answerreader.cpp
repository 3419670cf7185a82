#include "providers/answerreader.h"

#include "protocol/causes/providers.h"
#include "protocol/json.h"
#include "providers/refusals.h"

namespace mimamori {
namespace {

constexpr qsizetype maxRecordBytes = 1024 * 1024;
constexpr qsizetype maxAnswerCharacters = 4 * 1024 * 1024;

} // namespace

AnswerReader::AnswerReader(const Endpoint &endpoint, const Dialect &dialect, const CompletionRequest &request)
    : m_endpoint(endpoint)
    , m_dialect(dialect)
    , m_mustCallTool(request.mustCallTool)
    , m_allowsParallelCalls(request.allowsParallelCalls)
{ }

void AnswerReader::append(const QByteArray &bytes)
{
    if (m_dialect.framing() == Dialect::Framing::Events)
        m_events.append(bytes);
    else
        m_unread.append(bytes);
}

std::optional<AnswerReader::Step> AnswerReader::next()
{
    if (const auto record = nextRecord()) {
        auto outcome = take(*record);
        const auto [thinking, text] = m_draft.takeNew();
        const bool isSpelledOutCall = m_mustCallTool && m_dialect.spellsOutForcedCalls();
        return Step{isSpelledOutCall ? QString() : text, thinking, std::move(outcome)};
    }
    if (m_unread.size() + m_events.pendingBytes() > maxRecordBytes)
        return Step{.outcome = failure(causes::endlessLine())};
    return std::nullopt;
}

std::optional<QByteArray> AnswerReader::nextRecord()
{
    if (const auto event = m_events.next())
        return event->data;
    const qsizetype end = m_unread.indexOf('\n');
    if (end < 0)
        return std::nullopt;
    const QByteArray line = m_unread.first(end);
    m_unread.remove(0, end + 1);
    return line;
}

std::optional<Result<Completion>> AnswerReader::take(const QByteArray &record)
{
    if (QByteArrayView(record).trimmed().isEmpty())
        return std::nullopt;
    if (m_dialect.isEndMark(record))
        return conclude();
    const auto object = parseJsonObject(record);
    if (!object)
        return failure(causes::notAnAnswer());
    const auto progress =
        isErrorRecord(*object) ? Dialect::Progress::Failed : m_dialect.decode(*object, m_draft);
    if (m_draft.isUnreadable())
        return failure(causes::unexpectedField());
    if (progress == Dialect::Progress::Failed)
        return m_endpoint.refusal({200, record});
    if (m_draft.size() > maxAnswerCharacters)
        return failure(causes::endlessAnswer());
    if (progress == Dialect::Progress::Ended)
        return conclude();
    return std::nullopt;
}

Result<Completion> AnswerReader::conclude()
{
    m_draft.finish();
    Completion completion = m_draft.completion();
    if (m_mustCallTool && m_dialect.spellsOutForcedCalls()) {
        if (const auto call = parseJsonObject(completion.text.toUtf8());
            call && completion.toolUses.isEmpty()) {
            m_draft.addCall({}, (*call)["name"_L1].toString(), (*call)["parameters"_L1]);
            completion = m_draft.completion();
        }
        completion.text.clear();
    }
    if (m_mustCallTool && completion.stopReason == StopReason::End)
        return failure(causes::noToolCalled());
    // Not every server can be told so. The model can make the other calls in its next message.
    if (!m_allowsParallelCalls && completion.toolUses.size() > 1)
        completion.toolUses.resize(1);
    if (const QJsonObject state = m_dialect.stateOf(m_draft);
        !state.isEmpty() && !completion.toolUses.isEmpty())
        completion.state = {m_endpoint.origin(), state};
    return completion;
}

Error AnswerReader::failure(const Cause &predicate) const
{
    return m_endpoint.error(ErrorCode::ProviderFailed, predicate);
}

} // namespace mimamori
