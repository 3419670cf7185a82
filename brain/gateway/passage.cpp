#include "gateway/passage.h"

#include "gateway/errorshapes.h"
#include "platform/callbacks.h"
#include "providers/failurecause.h"
#include "providers/refusals.h"

namespace mimamori::gateway {

Passage::Passage(const Route &route, http::Responder client, Endpoint provider, Explain explain,
                 QObject *parent)
    : QObject(parent)
    , m_route(route)
    , m_client(std::move(client))
    , m_provider(std::move(provider))
    , m_explain(std::move(explain))
{
    m_client.keepOpen(guarded(this, [this] {
        // A client whose token was withdrawn is still there, and must not take what it has for all.
        if (m_hasSentHead)
            m_client.cutStream();
        finish(m_scanner && m_scanner->hasEndMark() ? StopReason::End : StopReason::Aborted);
    }));
}

void Passage::start(const QString &path, const std::optional<QByteArray> &body, bool hasTools)
{
    if (m_isFinished)
        return;
    constexpr auto version = "/v1"_L1;
    const QUrl url = path.startsWith(version) ? m_provider.versionedUrl(path.sliced(version.size()))
                                              : m_provider.rootUrl(path);
    m_patience.emplace(m_provider.settings, hasTools && m_provider.settings.kind == ProviderKind::Ollama);
    m_call = std::make_unique<HttpCall>();
    connect(m_call.get(), &HttpCall::received, this, &Passage::read);
    connect(m_call.get(), &HttpCall::ended, this, &Passage::end);
    m_call->start(m_provider.request(url, body), m_patience->toBegin);
}

ReplyScanner &Passage::scanner()
{
    return m_scanner ? *m_scanner : m_scanner.emplace(m_route, m_call->contentType());
}

void Passage::read(const QByteArray &bytes)
{
    if (m_call->status() != 200) {
        if (m_refusal.append(bytes).size() > maxRefusalBytes)
            end(HttpCall::Ending::Cut);
        return;
    }
    const qint64 activity = scanner().activity();
    pass(m_scanner->read(bytes));
    if (!m_scanner->errorRecord().isEmpty())
        return fail(m_provider.refusal({200, m_scanner->errorRecord()}));
    if (m_scanner->activity() > activity)
        m_call->setTimeout(m_patience->toGoOn);
    if (activity == 0 && m_scanner->activity() > 0)
        Q_EMIT began();
    if (m_client.isCongested()) {
        m_call->pause();
        m_client.whenDrained(guarded(m_call.get(), [this] { m_call->resume(); }));
    }
}

void Passage::pass(const QByteArray &bytes)
{
    if (bytes.isEmpty())
        return;
    if (std::exchange(m_hasSentHead, true))
        m_client.stream(bytes);
    else
        m_client.beginStream(responseOf(bytes));
}

http::Response Passage::responseOf(const QByteArray &body) const
{
    http::Response response = http::Response::eventStream(body);
    response.contentType = m_call->contentType();
    return response;
}

void Passage::end(HttpCall::Ending ending)
{
    if (m_call->status() > 200)
        return fail(m_provider.refusal({m_call->status(), m_refusal}, m_call->retryAfter()));
    const QByteArray rest = ending == HttpCall::Ending::Whole ? scanner().finish() : QByteArray();
    if (!scanner().errorRecord().isEmpty())
        return fail(m_provider.refusal({200, m_scanner->errorRecord()}));
    if (!m_scanner->hasEndMark()) {
        if (ending == HttpCall::Ending::TimedOut)
            return fail(
                m_provider.error(ErrorCode::ProviderTimeout, m_patience->lost(m_scanner->activity() > 0)));
        return fail(ending == HttpCall::Ending::Whole
                        ? m_provider.error(ErrorCode::ProviderFailed, causes::noEndMark())
                        : m_provider.breakdown(*m_call, ending));
    }
    if (m_hasSentHead) {
        m_client.stream(rest);
        m_client.endStream();
    } else {
        m_client.send(responseOf(rest));
    }
    finish(StopReason::End);
}

void Passage::fail(const Error &fault)
{
    abandon(m_explain(asTurnError(fault)));
}

void Passage::abandon(const Error &reason)
{
    if (m_isFinished)
        return;
    if (!m_hasSentHead) {
        m_client.send(relayedErrorResponse(m_route.protocol, reason));
    } else if (m_scanner->isStream() && !m_scanner->isWithinRecord()) {
        m_client.stream(errorRecord(m_route.protocol, reason));
        m_client.endStream();
    } else {
        m_client.cutStream();
    }
    finish(reason);
}

void Passage::finish(const Result<StopReason> &ending)
{
    if (std::exchange(m_isFinished, true))
        return;
    m_call.reset();
    deleteLater();
    Q_EMIT finished(ending);
}

} // namespace mimamori::gateway
