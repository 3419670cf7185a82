#include <mimamori/conversation.h>

#include "optionmaps.h"
#include "protocol/address.h"
#include "protocol/identity.h"
#include "protocol/json.h"
#include "publictypes.h"
#include "turnstream.h"

#include <mimamori/conversationmodel.h>

#include <QJsonDocument>
#include <QRegularExpression>

namespace mimamori {
namespace {

constexpr Duration sessionPatience = 15s;
constexpr Duration cancellationPause = 1s;

Callback<QJsonObject> reportTo(const Conversation::Done &done, const Conversation::Done &noteInModel = {})
{
    return [done, noteInModel](const Result<QJsonObject> &answer) {
        if (noteInModel)
            noteInModel(publicFailure(answer));
        if (done)
            done(publicFailure(answer));
    };
}

Conversation::Message readMessage(const QJsonObject &object)
{
    Conversation::Message message{.role = object["role"_L1].toString(),
                                  .text = object["content"_L1].toString(),
                                  .blocks = object["blocks"_L1].toArray(),
                                  .requestId = object["request_id"_L1].toString(),
                                  .agent = object["agent"_L1].toString(),
                                  .failureCode = object["error"_L1].toString()};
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
    /// Until the Brain has been reached, or the turn has stopped lingering.
    void repeatCancellation(const QString &requestId, QDeadlineTimer lingersUntil);

    QUuid sessionId;
    std::optional<Duration> timeToLive;
    Result<BrainAccess> access;
    HttpClient http;
    std::unique_ptr<ConversationModel> messages; ///< Null until it is asked for.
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

void Conversation::Private::repeatCancellation(const QString &requestId, QDeadlineTimer lingersUntil)
{
    const auto check = [=, this](const Result<QJsonObject> &answer) {
        if (!answer && answer.error().code == ErrorCode::Unreachable && !lingersUntil.hasExpired())
            repeatCancellation(requestId, lingersUntil);
    };
    QTimer::singleShot(cancellationPause, &http, [=, this] {
        call(sessionPath(sessionId, u"/cancel"_s), {.body = toCompactJson({{u"request_id"_s, requestId}})},
             check);
    });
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

ConversationModel *Conversation::messages()
{
    if (!d->messages)
        d->messages.reset(new ConversationModel(this));
    return d->messages.get();
}

void Conversation::loadMessages(const Done &done)
{
    readHistory([this, report = orCallFailed(done)](const auto &history, const auto &failure) {
        const bool isKnown = !failure || failure->code == "unknown_session"_L1;
        if (isKnown)
            messages()->restore(history);
        report(isKnown ? std::nullopt : failure);
    });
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
            return replyFrom(new TurnStream(schema.error(), request), question.message);
        request.responseSchema = *schema;
        request.responseSchemaText =
            question.responseSchemaJson.sliced(question.responseSchemaJson.indexOf('{'));
    }
    auto *stream = new TurnStream(d->currentAccess(), request);
    connect(stream, &TurnStream::cancellationUnconfirmed, this,
            [this, id = request.requestId, linger = request.linger] {
                d->repeatCancellation(id, QDeadlineTimer(linger));
            });
    return replyFrom(stream, question.message);
}

ConversationReply *Conversation::send(const QString &message, const QVariantMap &options)
{
    const auto question = questionFrom(message, options);
    return question ? ask(*question) : replyFrom(new TurnStream(question.error(), {}), message);
}

ConversationReply *Conversation::replyFrom(TurnStream *stream, const QString &message)
{
    auto *reply = new ConversationReply(stream, this);
    if (d->messages)
        d->messages->follow(message, reply);
    return reply;
}

void Conversation::cancel()
{
    const auto replies = findChildren<ConversationReply *>(Qt::FindDirectChildrenOnly);
    for (ConversationReply *reply : replies)
        reply->cancel();
}

void Conversation::answerApproval(const QString &approvalId, bool approves, const Done &done)
{
    const auto status = approves ? ConversationModel::Status::Approved : ConversationModel::Status::Refused;
    const Done noteInModel = d->messages ? d->messages->noteResponse(approvalId, status) : Done();
    d->call(sessionPath(d->sessionId, "/approvals/"_L1 + approvalId),
            {.body = toCompactJson({{u"approve"_s, approves}}), .timeout = sessionPatience},
            reportTo(orCallFailed(done), noteInModel));
}

void Conversation::answerQuery(const QString &queryId, const QString &answer, const Done &done)
{
    const QString text = answer.trimmed();
    const Done noteInModel =
        d->messages ? d->messages->noteResponse(queryId, ConversationModel::Status::Answered, text) : Done();
    d->call(sessionPath(d->sessionId, "/questions/"_L1 + queryId),
            {.body = toCompactJson({{u"answer"_s, stringOrNull(text)}}), .timeout = sessionPatience},
            reportTo(orCallFailed(done), noteInModel));
}

void Conversation::keepAlive(const Done &done)
{
    QJsonObject body;
    if (d->timeToLive)
        body.insert("ttl_s"_L1, toSeconds(*d->timeToLive));
    d->call(sessionPath(d->sessionId, u"/keepalive"_s),
            {.body = toCompactJson(body), .timeout = sessionPatience}, reportTo(orCallFailed(done)));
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
    for (const auto streams = findChildren<TurnStream *>(); TurnStream * stream : streams)
        stream->abandonIfLingering();
    const auto emptyModel = [this](const std::optional<Failure> &failure) {
        if (d->messages && !failure)
            d->messages->restore({});
    };
    d->call(sessionPath(d->sessionId), {.timeout = sessionPatience, .deletes = true},
            reportTo(orCallFailed(done), emptyModel));
}

void Conversation::checkReadiness(const Done &done)
{
    d->call(u"/health/ready"_s, {}, reportTo(done));
}

void Conversation::warm(const QString &agent, const Done &done)
{
    d->call(warmPath, {.body = toCompactJson({{u"agent"_s, stringOrNull(agent)}})},
            reportTo(orCallFailed(done)));
}

Conversation::Done Conversation::orCallFailed(const Done &done)
{
    if (done)
        return done;
    return [this](const std::optional<Failure> &failure) {
        if (failure)
            Q_EMIT callFailed(failure->code, failure->message);
    };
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
