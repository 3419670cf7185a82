#include "runtime/turn.h"

#include "protocol/causes/providers.h"

namespace mimamori {
namespace {

/// Far beyond any model's output, so that only a provider that never stops meets it.
constexpr qsizetype longestAnswer = 2 * 1024 * 1024;

Error unsupported(const QString &field, const QString &capability, const Cause &what)
{
    Error error =
        Error::of(ErrorCode::UnsupportedCapability, causes::agentLacks(what, capability), capability);
    error.field = field;
    return error;
}

void add(std::optional<int> &sum, std::optional<int> count)
{
    if (count)
        sum = int(std::min<qint64>(qint64(sum.value_or(0)) + *count, std::numeric_limits<int>::max()));
}

} // namespace

Turn::Turn(Setting setting, QObject *parent)
    : QObject(parent)
    , m_setting(std::move(setting))
    , m_request(m_setting.cancellation.child())
{
    QMetaObject::invokeMethod(this, &Turn::start, Qt::QueuedConnection);
}

Turn::~Turn()
{
    m_isEnding = true;
    m_setting.cancellation.cancel();
}

void Turn::abandon(const Error &reason)
{
    if (!m_setting.cancellation.isCancelled())
        m_abandonReason = reason;
    cancel();
}

void Turn::start()
{
    if (m_setting.refusal)
        return end(*m_setting.refusal);
    const auto agent = m_setting.generation->agent(m_setting.agentName);
    if (!agent)
        return end(agent.error());
    m_agent = *agent;
    if (m_setting.cancellation.isCancelled())
        return end(cancelledResult());
    const auto provider =
        m_setting.generation->capabilities().providers->providerFor(m_agent, m_setting.caller);
    if (!provider)
        return end(provider.error());
    m_provider = *provider;

    m_setting.cancellation.onCancel(this, [this] {
        if (!m_isEnding)
            handleCancellation();
    });
    m_provider->describe(m_request, whileRunning([this](const Result<ProviderCapabilities> &capabilities) {
                             if (!capabilities)
                                 return end(capabilities.error());
                             m_capabilities = *capabilities;
                             begin();
                         }));
}

CompletionRequest Turn::withAgentsTerms(CompletionRequest request) const
{
    const auto orElse = [](auto &stated, const auto &fallback) { stated = stated ? stated : fallback; };
    orElse(request.maxOutputTokens, m_agent.maxOutputTokens);
    orElse(request.think, m_agent.think);
    orElse(request.sampling.temperature, m_agent.temperature);
    orElse(request.sampling.topP, m_agent.topP);
    return request;
}

Result<> Turn::checkSupported(const CompletionRequest &request) const
{
    const auto hasImage = [](const Message &message) { return !message.all<Image>().isEmpty(); };
    if (!m_capabilities.vision && std::ranges::any_of(request.messages, hasImage))
        return unsupported(u"images"_s, u"vision"_s, causes::cannotSeeImages());
    if (!m_capabilities.toolCalling && !request.tools.isEmpty())
        return unsupported(u"tools"_s, u"tool_calling"_s, causes::cannotCallTools());
    if (!m_capabilities.structuredOutput && request.responseSchema)
        return unsupported(u"response_schema"_s, u"structured_output"_s, causes::cannotFollowSchema());
    if (m_capabilities.outputTokens > 0 && request.maxOutputTokens > m_capabilities.outputTokens) {
        return unsupported(u"max_output_tokens"_s, u"output_tokens"_s,
                           causes::writesAtMost(m_capabilities.outputTokens));
    }
    return {};
}

void Turn::complete(const CompletionRequest &request, const Callback<Completion> &done)
{
    const auto sink = whileRunning([this](const QString &piece) {
        addText(piece);
        if (m_result.text.size() < longestAnswer)
            return;
        m_result.stopReason = StopReason::MaxTokens;
        end(m_result);
    });
    const auto thinkingSink = whileRunning([this](const QString &piece) { Q_EMIT thinkingArrived(piece); });
    const auto receive = whileRunning([this, done](const Result<Completion> &completion) {
        if (completion) {
            addText(
                completion->text.mid(m_unfinishedText.size())); // All of it, if the provider cannot stream.
            if (m_isEnding)
                return;
            m_unfinishedText.clear();
            m_result.stopReason = completion->stopReason;
            add(m_result.usage.inputTokens, completion->usage.inputTokens);
            add(m_result.usage.outputTokens, completion->usage.outputTokens);
        }
        done(completion);
    });
    Q_EMIT modelAsked();
    if (!m_isEnding)
        m_provider->completeAloud(request, m_request, sink, thinkingSink, receive);
}

void Turn::addText(const QString &piece)
{
    if (piece.isEmpty())
        return;
    const bool followsEarlierStep = m_unfinishedText.isEmpty() && !m_result.text.isEmpty();
    const QString shown = followsEarlierStep ? "\n\n"_L1 + piece : piece;
    m_unfinishedText += piece;
    m_result.text += shown;
    Q_EMIT textArrived(shown);
}

void Turn::end(const Result<TurnResult> &outcome)
{
    if (std::exchange(m_isEnding, true))
        return;
    m_request.cancel();
    conclude(outcome);
}

void Turn::report(const Result<TurnResult> &outcome)
{
    m_setting.generation->observer().turnEnded(
        m_agent, m_setting.caller, outcome ? Result(outcome->stopReason) : outcome.error(), m_result.usage);
    deleteLater();
    Q_EMIT finished(outcome);
}

Result<TurnResult> Turn::cancelledResult() const
{
    if (m_abandonReason)
        return *m_abandonReason;
    TurnResult result = m_result;
    result.stopReason = StopReason::Aborted;
    return result;
}

} // namespace mimamori
