#include "providers/exchange.h"

#include "platform/callbacks.h"
#include "protocol/causes/providers.h"
#include "protocol/json.h"
#include "providers/outgoing.h"
#include "providers/refusals.h"
#include "runtime/window.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace mimamori {
namespace {

constexpr qsizetype largeRequestBytes = 256 * 1024;

/// The size of a schema or of a tool's input is not known without going through it.
bool mayBeLarge(const CompletionRequest &request)
{
    constexpr qsizetype bytesAroundBlock = 256;
    if (!request.tools.isEmpty() || request.responseSchema || !request.sampling.stop.isEmpty())
        return true;
    qsizetype size = request.system.size();
    for (const Message &message : request.messages) {
        for (const Block &block : message.blocks) {
            size += bytesAroundBlock;
            if (const auto *text = std::get_if<QString>(&block))
                size += text->size();
            else if (const auto *image = std::get_if<Image>(&block))
                size += image->base64.size();
            else if (const auto *result = std::get_if<ToolResult>(&block))
                size += result->text.size();
            else
                return true;
        }
    }
    return size > largeRequestBytes;
}

} // namespace

Exchange::Exchange(Endpoint endpoint, const Dialect &dialect, Experience &experience, QObject *parent)
    : QObject(parent)
    , m_endpoint(std::move(endpoint))
    , m_dialect(dialect)
    , m_experience(experience)
{ }

void Exchange::start(const CompletionRequest &request, const ModelFacts &facts)
{
    m_request = request;
    m_answer.emplace(m_endpoint, m_dialect, request);
    attempt(m_experience.concessions.firstAttempt(request, facts));
}

Exchange::Encoded Exchange::encode(Attempt attempt, const Dialect &dialect, const Endpoint &endpoint,
                                   double tokenScale)
{
    CompletionRequest &request = attempt.request;
    request.messages = withStatesOf(endpoint.origin(), request.messages);
    if (!request.isCallersConversation)
        request.messages = wellFormed(request.messages);
    const qint64 guess = guessTokens(request);
    request.maxOutputTokens =
        answerLimitFor(request.maxOutputTokens, attempt.facts, double(guess) * tokenScale);
    const auto body = dialect.encode(request, attempt.facts, endpoint);
    return {body ? Result(body->toJson()) : body.error(), guess};
}

void Exchange::attempt(const Attempt &next)
{
    m_attempt = next;
    const auto work = [next, dialect = &m_dialect, endpoint = m_endpoint, scale = m_experience.tokenScale] {
        return encode(next, *dialect, endpoint, scale);
    };
    if (!mayBeLarge(next.request))
        return send(work());
    // Megabytes of JSON would hold up the heartbeats.
    const auto sendEncoded = guarded(this, [this](const Encoded &encoded) { send(encoded); });
    QThreadPool::globalInstance()->start([work, sendEncoded] {
        QMetaObject::invokeMethod(QCoreApplication::instance(),
                                  [sendEncoded, encoded = work()] { sendEncoded(encoded); });
    });
}

void Exchange::send(const Encoded &encoded)
{
    if (!encoded.body)
        return Q_EMIT finished(encoded.body.error());
    m_guessedTokens = encoded.guessedTokens;
    m_call = std::make_unique<HttpCall>();
    connect(m_call.get(), &HttpCall::received, this, &Exchange::read);
    connect(m_call.get(), &HttpCall::ended, this, &Exchange::end);
    m_call->start(m_endpoint.request(m_dialect.chatUrl(m_endpoint), *encoded.body), patience().toBegin);
}

void Exchange::read(const QByteArray &bytes)
{
    if (m_call->status() != 200) {
        if (m_refusal.append(bytes).size() > maxRefusalBytes)
            handleRefusal();
        return;
    }
    m_answer->append(bytes);

    const qsizetype sizeBefore = m_answer->size();
    while (const auto step = m_answer->next()) {
        if (m_answer->size() > 0 && !std::exchange(m_hasBegun, true))
            Q_EMIT began();
        if (!step->thinking.isEmpty() && !outlives(this, [&] { Q_EMIT thinkingArrived(step->thinking); }))
            return;
        if (!step->text.isEmpty() && !outlives(this, [&] { Q_EMIT textArrived(step->text); }))
            return;
        if (step->outcome && *step->outcome)
            learnCount(**step->outcome);
        if (step->outcome)
            return Q_EMIT finished(*step->outcome);
    }
    // Pings and empty pieces do not count: a server may go on sending them while its model hangs.
    if (m_answer->size() > sizeBefore)
        m_call->setTimeout(patience().toGoOn);
}

void Exchange::end(HttpCall::Ending ending)
{
    if (m_call->status() > 200)
        return handleRefusal();
    if (ending == HttpCall::Ending::TimedOut)
        return Q_EMIT finished(m_endpoint.error(ErrorCode::ProviderTimeout, patience().lost(m_hasBegun)));
    if (ending != HttpCall::Ending::Whole)
        return Q_EMIT finished(m_endpoint.breakdown(*m_call, ending));

    // The last record may lack its line end.
    if (outlives(this, [this] { read("\n\n"_ba); })) {
        Q_EMIT finished(m_endpoint.error(ErrorCode::ProviderFailed, causes::noEndMark()));
    }
}

void Exchange::handleRefusal()
{
    const std::unique_ptr<HttpCall> call = std::move(m_call);
    const HttpReply reply{call->status(), std::exchange(m_refusal, {})};
    if (reply.status == 400 || reply.status == 422) {
        if (const auto next = m_experience.concessions.nextAttempt(m_request, m_attempt, reply.body))
            return attempt(*next);
    }
    Q_EMIT finished(m_endpoint.refusal(reply, call->retryAfter()));
}

void Exchange::learnCount(const Completion &completion)
{
    // In a short prompt the model's template is most of the count, and what an image costs says nothing of
    // text.
    constexpr qint64 tellingTokens = 128;
    const std::optional<int> count = completion.usage.inputTokens;
    if (count && m_guessedTokens >= tellingTokens && countImages(m_request.messages) == 0)
        m_experience.tokenScale = std::max(1.0, *count / double(m_guessedTokens));
}

Patience Exchange::patience() const
{
    return {m_endpoint.settings, m_attempt.facts.isOllama && !m_request.tools.isEmpty()};
}

} // namespace mimamori
