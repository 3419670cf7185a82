#include "providers/exchange.h"

#include "protocol/json.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

namespace mimamori {
namespace {

constexpr qsizetype maxRecordBytes = 1024 * 1024;
constexpr qsizetype maxRefusalBytes = 64 * 1024;
constexpr qsizetype maxAnswerCharacters = 4 * 1024 * 1024;
constexpr qsizetype largeRequestBytes = 256 * 1024;

bool isLarge(const CompletionRequest &request)
{
    qsizetype size = request.system.size();
    for (const Message &message : request.messages) {
        for (const Block &block : message.blocks) {
            if (const auto *text = std::get_if<QString>(&block))
                size += text->size();
            else if (const auto *image = std::get_if<Image>(&block))
                size += image->base64.size();
            else if (const auto *result = std::get_if<ToolResult>(&block))
                size += result->text.size();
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
    m_mustCallTool = request.mustCallTool;
    m_allowsParallelCalls = request.allowsParallelCalls;
    const auto encode = [request, facts, endpoint = m_endpoint,
                         dialect = &m_dialect]() -> Result<QByteArray> {
        const auto body = dialect->encode(request, facts, endpoint);
        return body ? Result<QByteArray>(toCompactJson(*body)) : body.error();
    };
    if (!isLarge(request))
        return send(encode());
    // Megabytes of JSON would hold up the heartbeats.
    QThreadPool::globalInstance()->start([encode, self = QPointer(this)] {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [self, body = encode()] {
            if (self)
                self->send(body);
        });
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
        if (m_unread.append(bytes).size() > maxRefusalBytes)
            Q_EMIT finished(m_endpoint.refusal({m_call.status(), m_unread}));
        return;
    }
    if (m_dialect.framing() == Dialect::Framing::Events)
        m_events.append(bytes);
    else
        m_unread.append(bytes);

    const QPointer self(this);
    const qsizetype sizeBefore = m_draft.size();
    while (const auto record = nextRecord()) {
        const auto outcome = take(*record);
        const bool isSpelledOutCall = m_mustCallTool && m_dialect.spellsOutForcedCalls();
        if (const QString text = m_draft.takeNewText(); !text.isEmpty() && !isSpelledOutCall)
            Q_EMIT textArrived(text);
        if (!self)
            return;
        if (outcome)
            return Q_EMIT finished(*outcome);
    }
    if (m_unread.size() + m_events.pendingBytes() > maxRecordBytes)
        return Q_EMIT finished(
            failure(u"sends a line without end. Check its url and kind in config.toml."_s));
    // Pings and empty pieces do not count: a server may go on sending them while its model hangs.
    if (m_draft.size() > sizeBefore)
        m_call.setTimeout(m_endpoint.settings.stallTimeout);
}

std::optional<QByteArray> Exchange::nextRecord()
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

std::optional<Result<Completion>> Exchange::take(const QByteArray &record)
{
    if (QByteArrayView(record).trimmed().isEmpty())
        return std::nullopt;
    if (m_dialect.isEndMark(record))
        return conclude();
    const auto object = parseJsonObject(record);
    if (!object)
        return failure(
            u"sent something that is no part of an answer. Check its url and kind in config.toml."_s);
    const QJsonValue error = (*object)["error"_L1];
    const auto progress =
        error.isObject() || error.isString() ? Dialect::Progress::Failed : m_dialect.decode(*object, m_draft);
    if (progress == Dialect::Progress::Failed)
        return m_endpoint.refusal({200, record});
    if (m_draft.size() > maxAnswerCharacters)
        return failure(u"sends an answer without end. Set max_output_tokens, or choose another model."_s);
    if (progress == Dialect::Progress::Ended)
        return conclude();
    return std::nullopt;
}

Result<Completion> Exchange::conclude()
{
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
        return failure(
            u"called no tool, although it had to. Leave the choice to it, or use another model."_s);
    // Not every server can be told so. The model can make the other calls in its next message.
    if (!m_allowsParallelCalls && completion.toolUses.size() > 1)
        completion.toolUses.resize(1);
    return completion;
}

void Exchange::end(HttpCall::Ending ending)
{
    if (m_call.status() > 200)
        return Q_EMIT finished(m_endpoint.refusal({m_call.status(), m_unread}));
    if (ending == HttpCall::Ending::TimedOut)
        return Q_EMIT finished(timeout());
    if (ending != HttpCall::Ending::Whole)
        return Q_EMIT finished(m_endpoint.breakdown(m_call, ending));

    // The last record may lack its line end.
    const QPointer self(this);
    read("\n\n"_ba);
    if (self) {
        Q_EMIT finished(
            failure(u"ended its answer without the end mark, so the answer is not whole. The model "
                    "may have crashed or begun to repeat itself. Try again."_s));
    }
}

Error Exchange::timeout() const
{
    const ProviderSettings &settings = m_endpoint.settings;
    const QString predicate =
        m_draft.size() == 0
            ? u"did not begin to answer in time. Check that it is up; if its model is slow to load, raise "
              "start_timeout_s (now %1)."_s.arg(toSeconds(settings.startTimeout))
            : u"fell silent during its answer. Restart it if it hangs, or raise stall_timeout_s (now %1)."_s
                  .arg(toSeconds(settings.stallTimeout));
    return m_endpoint.error(ErrorCode::ProviderTimeout, predicate);
}

Error Exchange::failure(const QString &predicate) const
{
    return m_endpoint.error(ErrorCode::ProviderFailed, predicate);
}

} // namespace mimamori
