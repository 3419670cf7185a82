#include <mimamori/conversation.h>

#include "protocol/address.h"
#include "protocol/identity.h"
#include "protocol/json.h"
#include "publictypes.h"
#include "turnstream.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace mimamori {
namespace {

constexpr Duration sessionPatience = 15s;

Callback<QJsonObject> reportTo(const Conversation::Done &done)
{
    return [done](const Result<QJsonObject> &answer) {
        if (done)
            done(publicFailure(answer));
    };
}

Conversation::Message readMessage(const QJsonObject &object)
{
    Conversation::Message message{.role = object["role"_L1].toString(),
                                  .text = object["content"_L1].toString(),
                                  .blocks = object["blocks"_L1].toArray(),
                                  .requestId = object["request_id"_L1].toString()};
    if (const auto time = readTimestamp(object["created_at"_L1]))
        message.createdAt = toPublic(*time);
    if (const QJsonValue reason = object["stop_reason"_L1]; reason.isString())
        message.stopReason = toPublic(readEnum(reason, StopReason::Aborted));
    return message;
}

} // namespace

struct Conversation::Private
{
    /// With the token as it is now, since it may have been rotated.
    const Result<BrainAccess> &currentAccess();
    /// Fills in the request's address and token.
    void call(const QString &path, HttpRequest request, const Callback<QJsonObject> &done);

    QUuid sessionId;
    std::optional<Duration> timeToLive;
    Result<BrainAccess> access;
    HttpClient http;
};

const Result<BrainAccess> &Conversation::Private::currentAccess()
{
    if (access)
        access->refreshToken();
    return access;
}

void Conversation::Private::call(const QString &path, HttpRequest request, const Callback<QJsonObject> &done)
{
    // Queued, so that no network code is on the stack when a callback deletes the conversation.
    const auto deliver = [this, done](const Result<QJsonObject> &answer) {
        QMetaObject::invokeMethod(&http, [done, answer] { done(answer); }, Qt::QueuedConnection);
    };
    if (!currentAccess())
        return deliver(access.error());
    request.url = withPath(access->url, path);
    request.token = access->token;
    http.call(request, deliver);
}

Conversation::Conversation(const Options &options, QObject *parent)
    : QObject(parent)
    , d(std::make_unique<Private>())
{
    d->sessionId = options.sessionId.isNull() ? QUuid::createUuid() : options.sessionId;
    d->timeToLive = options.timeToLive;
    d->access = BrainAccess::find(options.brainUrl, options.token, options.home, u"Conversation::Options"_s);
}

Conversation::Conversation(QObject *parent)
    : Conversation(Options(), parent)
{ }

Conversation::~Conversation() = default;

QUuid Conversation::sessionId() const
{
    return d->sessionId;
}

// There is always a request id, since Qt silently repeats a POST whose connection closes unanswered.
ConversationReply *Conversation::ask(const Question &question)
{
    mimamori::Question request{
        .sessionId = d->sessionId,
        .message = question.message,
        .requestId = question.requestId.isEmpty() ? toString(QUuid::createUuid()) : question.requestId,
        .stream = true,
        .ttl = d->timeToLive,
        .agent = question.agent,
        .responseSchema = question.responseSchema,
        .maxOutputTokens = question.maxOutputTokens,
        .onBusy = question.interrupts ? OnBusy::Interrupt : OnBusy::Queue,
        .dryRun = question.dryRun,
        .think = question.think ? std::optional(fromPublic(*question.think)) : std::nullopt,
        .progress = question.reportsProgress,
        .context = question.context,
        .linger = question.linger,
    };
    for (const Image &image : question.images)
        request.images.append({image.mimeType, image.data.toBase64()});
    if (!question.responseSchemaJson.isEmpty()) {
        const auto schema = parseJsonObject(question.responseSchemaJson);
        if (!schema)
            return new ConversationReply(new TurnStream(schema.error(), request), this);
        request.responseSchema = *schema;
        request.responseSchemaText =
            question.responseSchemaJson.sliced(question.responseSchemaJson.indexOf('{'));
    }
    return new ConversationReply(new TurnStream(d->currentAccess(), request), this);
}

void Conversation::answerApproval(const QString &approvalId, bool approves, const Done &done)
{
    d->call(sessionPath(d->sessionId, "/approvals/"_L1 + approvalId),
            {.body = toCompactJson({{u"approve"_s, approves}}), .timeout = sessionPatience}, reportTo(done));
}

void Conversation::answerQuery(const QString &queryId, const QString &answer, const Done &done)
{
    d->call(
        sessionPath(d->sessionId, "/questions/"_L1 + queryId),
        {.body = toCompactJson({{u"answer"_s, stringOrNull(answer.trimmed())}}), .timeout = sessionPatience},
        reportTo(done));
}

void Conversation::keepAlive(const Done &done)
{
    QJsonObject body;
    if (d->timeToLive)
        body.insert("ttl_s"_L1, toSeconds(*d->timeToLive));
    d->call(sessionPath(d->sessionId, u"/keepalive"_s),
            {.body = toCompactJson(body), .timeout = sessionPatience}, reportTo(done));
}

void Conversation::readHistory(const HistoryDone &done)
{
    d->call(sessionPath(d->sessionId, u"/history"_s), {.timeout = sessionPatience},
            [done](const Result<QJsonObject> &answer) {
                done(readList(answer ? answer->value("messages"_L1) : QJsonValue(), readMessage),
                     publicFailure(answer));
            });
}

void Conversation::remove(const Done &done)
{
    d->call(sessionPath(d->sessionId), {.timeout = sessionPatience, .deletes = true}, reportTo(done));
}

void Conversation::checkReadiness(const Done &done)
{
    d->call(u"/health/ready"_s, {}, reportTo(done));
}

void Conversation::warm(const QString &agent, const Done &done)
{
    d->call(warmPath, {.body = toCompactJson({{u"agent"_s, stringOrNull(agent)}})}, reportTo(done));
}

QString Conversation::describeInput(const QJsonValue &input)
{
    // A document cannot be a bare value.
    const QByteArray list = QJsonDocument(QJsonArray{input}).toJson(QJsonDocument::Compact);
    static const QRegularExpression invisible(
        uR"([\p{Cc}\p{Cf}\p{Zl}\p{Zp}\x{34f}\x{115f}\x{1160}\x{17b4}\x{17b5}\x{180b}-\x{180f}\x{2065}\x{3164})"
        uR"(\x{fe00}-\x{fe0f}\x{ffa0}\x{fff0}-\x{fff8}\x{e0000}-\x{e0fff}])"_s);
    const QString json = QString::fromUtf8(list.sliced(1).chopped(1));
    QString shown;
    qsizetype position = 0;
    for (const QRegularExpressionMatch &match : invisible.globalMatch(json)) {
        shown += QStringView(json)
                     .first(match.capturedStart())
                     .sliced(std::exchange(position, match.capturedEnd()));
        for (const QChar unit : match.capturedView())
            shown += u"\\u%1"_s.arg(static_cast<uint>(unit.unicode()), 4, 16, QChar(u'0'));
    }
    return shown + json.sliced(position);
}

} // namespace mimamori
