#include "providers/exchange.h"

#include "platform/callbacks.h"
#include "protocol/causes/providers.h"
#include "protocol/json.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace mimamori {
namespace {

constexpr qsizetype maxRefusalBytes = 64 * 1024;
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

Exchange::Exchange(Endpoint endpoint, const Dialect &dialect, QObject *parent)
    : QObject(parent)
    , m_endpoint(std::move(endpoint))
    , m_dialect(dialect)
{
    connect(&m_call, &HttpCall::received, this, &Exchange::read);
    connect(&m_call, &HttpCall::ended, this, &Exchange::end);
}

void Exchange::start(const CompletionRequest &request, const ModelFacts &facts)
{
    m_answer.emplace(m_endpoint, m_dialect, request);
    const auto encode = [request, facts, endpoint = m_endpoint,
                         dialect = &m_dialect]() -> Result<QByteArray> {
        const auto body = dialect->encode(request, facts, endpoint);
        return body ? Result<QByteArray>(toCompactJson(*body)) : body.error();
    };
    if (!mayBeLarge(request))
        return send(encode());
    // Megabytes of JSON would hold up the heartbeats.
    const auto sendBody = guarded(this, [this](const Result<QByteArray> &body) { send(body); });
    QThreadPool::globalInstance()->start([encode, sendBody] {
        QMetaObject::invokeMethod(QCoreApplication::instance(),
                                  [sendBody, body = encode()] { sendBody(body); });
    });
}

void Exchange::send(const Result<QByteArray> &body)
{
    if (body)
        m_call.start(m_endpoint.request(m_dialect.chatUrl(m_endpoint), *body),
                     m_endpoint.settings.startTimeout);
    else
        Q_EMIT finished(body.error());
}

void Exchange::read(const QByteArray &bytes)
{
    if (m_call.status() != 200) {
        if (m_refusal.append(bytes).size() > maxRefusalBytes)
            Q_EMIT finished(m_endpoint.refusal({m_call.status(), m_refusal}));
        return;
    }
    m_answer->append(bytes);

    const qsizetype sizeBefore = m_answer->size();
    while (const auto step = m_answer->next()) {
        if (m_answer->size() > 0 && !std::exchange(m_hasBegun, true))
            Q_EMIT began();
        if (!step->text.isEmpty() && !outlives(this, [&] { Q_EMIT textArrived(step->text); }))
            return;
        if (step->outcome)
            return Q_EMIT finished(*step->outcome);
    }
    // Pings and empty pieces do not count: a server may go on sending them while its model hangs.
    if (m_answer->size() > sizeBefore)
        m_call.setTimeout(m_endpoint.settings.stallTimeout);
}

void Exchange::end(HttpCall::Ending ending)
{
    if (m_call.status() > 200)
        return Q_EMIT finished(m_endpoint.refusal({m_call.status(), m_refusal}));
    if (ending == HttpCall::Ending::TimedOut)
        return Q_EMIT finished(timeout());
    if (ending != HttpCall::Ending::Whole)
        return Q_EMIT finished(m_endpoint.breakdown(m_call, ending));

    // The last record may lack its line end.
    if (outlives(this, [this] { read("\n\n"_ba); })) {
        Q_EMIT finished(m_endpoint.error(ErrorCode::ProviderFailed, causes::noEndMark()));
    }
}

Error Exchange::timeout() const
{
    const ProviderSettings &settings = m_endpoint.settings;
    const Cause predicate = m_answer->size() == 0 ? causes::slowToBegin(toSeconds(settings.startTimeout))
                                                  : causes::stalled(toSeconds(settings.stallTimeout));
    return m_endpoint.error(ErrorCode::ProviderTimeout, predicate);
}

} // namespace mimamori
