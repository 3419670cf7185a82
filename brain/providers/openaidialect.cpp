#include "protocol/json.h"
#include "providers/dialect.h"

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

QJsonObject encodeMessage(const Message &message)
{
    QJsonObject encoded{{u"role"_s, wireName(message.speaker)}, {u"content"_s, encodeContent(message)}};
    QJsonArray calls;
    for (const auto all = message.all<ToolUse>(); const ToolUse &use : all) {
        // Servers parse the arguments again, and refuse the whole request for a model's earlier mistake.
        const QJsonObject function{{u"name"_s, use.name},
                                   {u"arguments"_s, QString::fromUtf8(toCompactJson(use.input.toObject()))}};
        calls.append(QJsonObject{{u"id"_s, use.id}, {u"type"_s, u"function"_s}, {u"function"_s, function}});
    }
    if (!calls.isEmpty())
        encoded.insert("tool_calls"_L1, calls);
    return encoded;
}

QJsonObject responseFormat(const QJsonObject &schema)
{
    return {{u"type"_s, u"json_schema"_s},
            {u"json_schema"_s, QJsonObject{{u"name"_s, u"answer"_s}, {u"schema"_s, schema}}}};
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

    Result<QJsonObject> encode(const CompletionRequest &request, const ModelFacts &facts,
                               const Endpoint &endpoint) const override
    {
        QJsonObject body = samplingFields(request.sampling);
        body.insert("model"_L1, facts.model);
        body.insert("messages"_L1, flatMessages(request, encodeMessage, resultMessage));
        body.insert("stream"_L1, true);
        body.insert("stream_options"_L1, QJsonObject{{u"include_usage"_s, true}});
        insertIfSet(body, limitField(endpoint.settings.url), request.maxOutputTokens);
        if (request.responseSchema)
            body.insert("response_format"_L1, responseFormat(*request.responseSchema));
        if (request.tools.isEmpty())
            return body;
        body.insert("tools"_L1, functionTools(request.tools));
        if (request.mustCallTool)
            body.insert("tool_choice"_L1, u"required"_s);
        if (!request.allowsParallelCalls)
            body.insert("parallel_tool_calls"_L1, false);
        return body;
    }

    Progress decode(const QJsonObject &record, Draft &draft) const override
    {
        if (const QJsonValue usage = record["usage"_L1]; usage.isObject())
            draft.usage = {readInt(usage["prompt_tokens"_L1]), readInt(usage["completion_tokens"_L1])};
        const QJsonValue choice = record["choices"_L1][0];
        const QJsonObject delta = choice["delta"_L1].toObject();
        const QString refusal = delta["refusal"_L1].toString();
        draft.addText(delta["content"_L1].toString() + refusal);
        draft.addThinking(delta["reasoning"_L1].toString(delta["reasoning_content"_L1].toString()));
        for (const QJsonArray calls = delta["tool_calls"_L1].toArray(); const QJsonValue call : calls) {
            const QJsonValue function = call["function"_L1];
            draft.addToCall(call["index"_L1].toInt(),
                            {call["id"_L1].toString(), function["name"_L1].toString(),
                             function["arguments"_L1].toString()});
        }

        const QString reason = choice["finish_reason"_L1].toString();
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
