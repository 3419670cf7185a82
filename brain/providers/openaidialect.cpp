#include "protocol/json.h"
#include "providers/dialect.h"
#include "providers/toolarguments.h"

namespace mimamori {
namespace {

// A plain string where that will do, since not every server takes parts.
QJsonValue encodeContent(const Message &message)
{
    if (message.all<Image>().isEmpty())
        return message.text();
    QJsonArray parts;
    for (const Block &block : message.blocks) {
        if (const auto *text = std::get_if<QString>(&block)) {
            parts.append(QJsonObject{{u"type"_s, u"text"_s}, {u"text"_s, *text}});
        } else if (const auto *image = std::get_if<Image>(&block)) {
            const QString url =
                "data:"_L1 + image->mimeType + ";base64,"_L1 + QLatin1StringView(image->base64);
            parts.append(
                QJsonObject{{u"type"_s, u"image_url"_s}, {u"image_url"_s, QJsonObject{{u"url"_s, url}}}});
        }
    }
    return parts;
}

/// Gemini's signatures, in the order of the calls. All else in a state is a field of the message.
constexpr QLatin1StringView extraContent = "extra_content"_L1;

QJsonObject encodeMessage(const Message &message)
{
    QJsonObject encoded = message.state.data;
    const QJsonArray extras = encoded.take(extraContent).toArray();
    encoded.insert("role"_L1, wireName(message.speaker));
    encoded.insert("content"_L1, encodeContent(message));
    QJsonArray calls;
    for (const auto all = message.all<ToolUse>(); const ToolUse &use : all) {
        // Servers parse the arguments again, and refuse the whole request for a model's earlier mistake.
        const QJsonObject function{{u"name"_s, use.name},
                                   {u"arguments"_s, QString::fromUtf8(toCompactJson(use.input.toObject()))}};
        QJsonObject call{{u"id"_s, use.id}, {u"type"_s, u"function"_s}, {u"function"_s, function}};
        if (const QJsonObject extra = extras.at(calls.size()).toObject(); !extra.isEmpty())
            call.insert(extraContent, extra);
        calls.append(call);
    }
    if (!calls.isEmpty())
        encoded.insert("tool_calls"_L1, calls);
    return encoded;
}

/// DeepSeek wants the field with every call, also with one that another model made.
QJsonObject encodeMessageWithReasoning(const Message &message)
{
    QJsonObject encoded = encodeMessage(message);
    if (encoded.contains("tool_calls"_L1) && !encoded.contains("reasoning_content"_L1))
        encoded.insert("reasoning_content"_L1, QString());
    return encoded;
}

QByteArray responseFormat(const QByteArray &schema)
{
    return jsonWith({{u"type"_s, u"json_schema"_s}}, "json_schema"_L1,
                    jsonWith({{u"name"_s, u"answer"_s}}, "schema"_L1, schema));
}

void sayWhetherToThink(OrderedObject &body, Think think, ThinkSwitch thinkSwitch)
{
    if (thinkSwitch == ThinkSwitch::ChatTemplate)
        return body.set(u"chat_template_kwargs", chatTemplateArguments(think));
    if (thinkSwitch == ThinkSwitch::ThinkingType && think == Think::Off)
        return body.set(u"thinking", QJsonObject{{u"type"_s, u"disabled"_s}});
    body.set(u"reasoning_effort", think == Think::Off ? u"none"_s : effortOf(think));
}

void readThinking(const QJsonObject &delta, Draft &draft)
{
    // Some servers send the same under both names.
    for (const QLatin1StringView field : {"reasoning_content"_L1, "reasoning"_L1}) {
        if (const QString piece = draft.textIn(delta[field]); !piece.isEmpty()) {
            draft.thinkingField = field;
            return draft.addThinking(piece);
        }
    }
}

void readCalls(const QJsonObject &delta, Draft &draft)
{
    QJsonArray calls = draft.listIn(delta["tool_calls"_L1]);
    if (const QJsonObject ofOlderForm = draft.objectIn(delta["function_call"_L1]); !ofOlderForm.isEmpty())
        calls.append(QJsonObject{{u"function"_s, ofOlderForm}});
    for (const QJsonValue each : std::as_const(calls)) {
        const QJsonObject call = draft.objectIn(each);
        const QJsonObject function = draft.objectIn(call["function"_L1]);
        draft.addToCall(draft.numberIn(call["index"_L1]),
                        {draft.textIn(call["id"_L1]), draft.textIn(function["name"_L1]),
                         toolArgumentsText(function["arguments"_L1]), draft.objectIn(call[extraContent])});
    }
}

// OpenAI's newer models refuse the old name, and other servers ignore the new one.
QLatin1StringView limitField(const QUrl &server)
{
    const QString host = server.host();
    return host.endsWith(".openai.com"_L1) || host.endsWith(".azure.com"_L1) ? "max_completion_tokens"_L1
                                                                             : "max_tokens"_L1;
}

class OpenAiDialect : public Dialect
{
public:
    QUrl chatUrl(const Endpoint &endpoint) const override
    {
        return endpoint.versionedUrl(u"/chat/completions"_s);
    }
    bool isEndMark(const QByteArray &record) const override { return record == "[DONE]"; }

    Result<OrderedObject> encode(const CompletionRequest &request, const ModelFacts &facts,
                                 const Endpoint &endpoint) const override
    {
        const bool wantsReasoning = facts.thinkSwitch == ThinkSwitch::ThinkingType;
        OrderedObject body(samplingFields(request.sampling));
        body.set(u"model", facts.model);
        body.set(u"messages",
                 flatMessages(request, wantsReasoning ? encodeMessageWithReasoning : encodeMessage,
                              resultMessage));
        body.set(u"stream", true);
        body.set(u"stream_options", QJsonObject{{u"include_usage"_s, true}});
        if (request.maxOutputTokens)
            body.set(limitField(endpoint.settings.url), *request.maxOutputTokens);
        if (request.think)
            sayWhetherToThink(body, *request.think, facts.thinkSwitch);
        if (request.responseSchema)
            body.setJson(u"response_format", responseFormat(schemaJsonOf(request)));
        if (request.tools.isEmpty())
            return body;
        body.setJson(u"tools", functionTools(request.tools));
        if (request.mustCallTool)
            body.set(u"tool_choice", u"required"_s);
        if (!request.allowsParallelCalls)
            body.set(u"parallel_tool_calls", false);
        return body;
    }

    QJsonObject stateOf(const Draft &draft) const override
    {
        QJsonObject state;
        if (!draft.thinkingField.isEmpty())
            state.insert(draft.thinkingField, draft.thinking());
        QJsonArray extras;
        for (const Draft::Call &call : draft.calls())
            extras.append(call.extra);
        if (std::ranges::any_of(draft.calls(), [](const Draft::Call &call) { return !call.extra.isEmpty(); }))
            state.insert(extraContent, extras);
        return state;
    }

    Progress decode(const QJsonObject &record, Draft &draft) const override
    {
        if (const QJsonValue usage = record["usage"_L1]; usage.isObject())
            draft.usage = {readInt(usage["prompt_tokens"_L1]), readInt(usage["completion_tokens"_L1])};
        const QJsonObject choice = draft.objectIn(draft.listIn(record["choices"_L1]).at(0));
        const QJsonObject delta =
            draft.objectIn(choice[choice.contains("delta"_L1) ? "delta"_L1 : "message"_L1]);
        const QString refusal = draft.textIn(delta["refusal"_L1]);
        readThinking(delta, draft);
        draft.addContent(delta["content"_L1]);
        draft.addText(refusal);
        readCalls(delta, draft);

        const QString reason = draft.textIn(choice["finish_reason"_L1]);
        static const QStringList ofWholeMessages{u"stop"_s, u"tool_calls"_s, u"function_call"_s,
                                                 u"eos"_s,  u"eos_token"_s,  u"stop_sequence"_s};
        if (reason == "length"_L1 || reason == "model_length"_L1)
            draft.stopReason = StopReason::MaxTokens;
        else if (reason == "content_filter"_L1 || !refusal.isEmpty())
            draft.stopReason = StopReason::Refusal;
        else if (!reason.isEmpty() && !ofWholeMessages.contains(reason, Qt::CaseInsensitive))
            return Progress::Failed;
        return Progress::GoesOn;
    }
};

} // namespace

const Dialect &openAiDialect()
{
    static const OpenAiDialect dialect;
    return dialect;
}

} // namespace mimamori
