#include "requestrules.h"

#include "protocol/literals.h"

#include <QJsonDocument>

namespace mimamori::test::rules {
namespace {

QString roleAt(const QJsonArray &messages, qsizetype index)
{
    return messages.at(index)["role"_L1].toString();
}

bool offersTools(const QJsonObject &request)
{
    return !request["tools"_L1].toArray().isEmpty();
}

struct Mismatch
{
    QString unanswered;
    bool unasked = false;
};

/// The first place where the tool messages after an assistant's are not the results of its calls.
Mismatch mismatchIn(const QJsonArray &messages)
{
    QStringList awaited;
    for (const QJsonValue message : messages) {
        if (message["role"_L1] == "tool"_L1) {
            if (!awaited.removeOne(message["tool_call_id"_L1].toString()))
                return {.unanswered = {}, .unasked = true};
            continue;
        }
        if (!awaited.isEmpty())
            break;
        for (const QJsonArray calls = message["tool_calls"_L1].toArray(); const QJsonValue call : calls)
            awaited.append(call["id"_L1].toString());
    }
    return {.unanswered = awaited.join(u", ")};
}

// OpenAI

Refused openAiError(const QString &message, const QJsonValue &param = {}, const QJsonValue &code = {})
{
    const QJsonObject error{{u"message"_s, message},
                            {u"type"_s, u"invalid_request_error"_s},
                            {u"param"_s, param},
                            {u"code"_s, code}};
    return {400, {{u"error"_s, error}}};
}

Verdict openAiLength(const QJsonValue &text, const QString &param, int limit)
{
    if (text.toString().size() <= limit)
        return {};
    return openAiError(u"Invalid '%1': string too long. Expected a string with maximum "
                       u"length %2, but got a string with length %3 instead."_s.arg(param)
                           .arg(limit)
                           .arg(text.toString().size()),
                       param, u"string_above_max_length"_s);
}

Verdict openAiName(const QJsonValue &name, const QString &param)
{
    if (isIdentifier(name.toString()))
        return {};
    return openAiError(u"Invalid '%1': string does not match pattern. Expected a "
                       u"string that matches the pattern '^[a-zA-Z0-9_-]+$'."_s.arg(param),
                       param, u"invalid_value"_s);
}

Verdict openAiCall(const QJsonValue &call, const QString &path)
{
    for (const auto key : {"id"_L1, "type"_L1}) {
        if (!isGiven(call[key]))
            return openAiError(u"Missing required parameter: '%1%2'."_s.arg(path, key), QString(path + key),
                               u"missing_required_parameter"_s);
    }
    if (const QString param = path + u"function.arguments"_s; !call["function"_L1]["arguments"_L1].isString())
        return openAiError(
            u"Invalid type for '%1': expected a string, but got an object instead."_s.arg(param), param,
            u"invalid_type"_s);
    return firstOf({openAiLength(call["id"_L1], path + u"id"_s, 40),
                    openAiName(call["function"_L1]["name"_L1], path + u"function.name"_s)});
}

Verdict openAiMessage(const QJsonValue &message, qsizetype index)
{
    const QString place = u"messages[%1]"_s.arg(index);
    const QString callsParam = place + u".tool_calls"_s;
    const QJsonValue calls = message["tool_calls"_L1];
    if (calls.isArray() && calls.toArray().isEmpty())
        return openAiError(u"Invalid '%1': empty array. Expected an array with minimum "
                           u"length 1, but got an empty array instead."_s.arg(callsParam),
                           callsParam, u"empty_array"_s);
    if (!isGiven(message["content"_L1]) && !calls.isArray())
        return openAiError(u"Invalid value for 'content': expected a string, got null."_s,
                           u"messages.[%1].content"_s.arg(index));
    const auto partRule = [&](const QJsonValue &part, qsizetype) -> Verdict {
        if (part["type"_L1] != "image_url"_L1 || message["role"_L1] == "user"_L1)
            return {};
        return openAiError(u"Invalid '%1'. Image URLs are only allowed for messages with role "
                           u"'user', but this message with role '%2' contains an image URL."_s.arg(
                               place, message["role"_L1].toString()),
                           place, u"invalid_value"_s);
    };
    return firstOf(
        {firstIn(message["content"_L1], partRule), firstIn(calls, [&](const QJsonValue &call, qsizetype at) {
             return openAiCall(call, u"%1[%2]."_s.arg(callsParam).arg(at));
         })});
}

Verdict openAiPairing(const QJsonArray &messages)
{
    const Mismatch mismatch = mismatchIn(messages);
    if (mismatch.unasked)
        return openAiError(u"Invalid parameter: messages with role 'tool' must be a "
                           u"response to a preceeding message with 'tool_calls'."_s,
                           u"messages"_s);
    if (!mismatch.unanswered.isEmpty())
        return openAiError(u"An assistant message with 'tool_calls' must be followed by tool "
                           u"messages responding to each 'tool_call_id'. The following "
                           u"tool_call_ids did not have response messages: %1"_s.arg(mismatch.unanswered),
                           u"messages"_s);
    return {};
}

Verdict openAiStrictSchema(const QJsonValue &schema, const QString &name)
{
    const QString opening = u"Invalid schema for response_format '%1': In context=(), "_s.arg(name);
    if (isOpenObject(schema))
        return openAiError(opening + u"'additionalProperties' is required to be supplied and to be false."_s,
                           u"response_format"_s);
    for (const QStringList keys = schema["properties"_L1].toObject().keys(); const QString &key : keys) {
        if (!schema["required"_L1].toArray().contains(key))
            return openAiError(opening
                                   + u"'required' is required to be supplied and to be an array "
                                     u"including every key in properties. Missing '%1'."_s.arg(key),
                               u"response_format"_s);
    }
    return {};
}

Verdict openAiFormat(const QJsonObject &request)
{
    const QJsonValue type = request["response_format"_L1]["type"_L1];
    const QJsonValue format = request["response_format"_L1]["json_schema"_L1];
    if (type == "json_object"_L1
        && !QJsonDocument(request["messages"_L1].toArray()).toJson().toLower().contains("json"))
        return openAiError(u"'messages' must contain the word 'json' in some form, to "
                           u"use 'response_format' of type 'json_object'."_s,
                           u"messages"_s);
    if (type != "json_schema"_L1)
        return {};
    const QJsonArray strict = format["strict"_L1].toBool() ? schemasIn(format["schema"_L1]) : QJsonArray();
    return firstOf({openAiName(format["name"_L1], u"response_format.json_schema.name"_s),
                    firstIn(strict, [&](const QJsonValue &schema, qsizetype) {
                        return openAiStrictSchema(schema, format["name"_L1].toString());
                    })});
}

Verdict openAiTool(const QJsonValue &tool, qsizetype index)
{
    const QJsonValue name = tool["function"_L1]["name"_L1];
    const QString param = u"tools[%1].function.name"_s.arg(index);
    return firstOf({openAiName(name, param), openAiLength(name, param, 64)});
}

Verdict openAiFields(const QJsonObject &request)
{
    const QString unknown =
        unknownKey(request, u"model messages audio frequency_penalty function_call functions logit_bias "
                            u"logprobs max_completion_tokens max_tokens metadata modalities n "
                            u"parallel_tool_calls prediction presence_penalty prompt_cache_key "
                            u"prompt_cache_retention reasoning_effort response_format safety_identifier "
                            u"seed service_tier stop store stream stream_options temperature tool_choice "
                            u"tools top_logprobs top_p user verbosity web_search_options");
    if (!unknown.isEmpty())
        return openAiError(u"Unrecognized request argument supplied: %1"_s.arg(unknown));
    for (const auto key : {"tool_choice"_L1, "parallel_tool_calls"_L1}) {
        if (isGiven(request[key]) && !offersTools(request))
            return openAiError(
                u"Invalid value for '%1': '%1' is only allowed when 'tools' are specified."_s.arg(key), key);
    }
    if (isGiven(request["stream_options"_L1]) && !request["stream"_L1].toBool())
        return openAiError(u"The 'stream_options' parameter is only allowed when 'stream' is enabled."_s,
                           u"stream_options"_s);
    return {};
}

Verdict openAiPlainModel(const QJsonObject &request)
{
    if (isGiven(request["reasoning_effort"_L1]))
        return openAiError(u"Unrecognized request argument supplied: reasoning_effort"_s);
    return {};
}

Verdict openAiReasoningModel(const QJsonObject &request)
{
    const QJsonValue effort = request["reasoning_effort"_L1];
    if (isGiven(request["max_tokens"_L1]))
        return openAiError(u"Unsupported parameter: 'max_tokens' is not supported with "
                           u"this model. Use 'max_completion_tokens' instead."_s,
                           u"max_tokens"_s, u"unsupported_parameter"_s);
    if (isGiven(effort) && !isOneOf(effort, u"none low medium high xhigh"))
        return openAiError(
            u"Unsupported value: 'reasoning_effort' does not support '%1' with this model. "
            u"Supported values are: 'none', 'low', 'medium', 'high', and 'xhigh'."_s.arg(effort.toString()),
            u"reasoning_effort"_s, u"unsupported_value"_s);
    if (const double temperature = request["temperature"_L1].toDouble(1); temperature != 1)
        return openAiError(u"Unsupported value: 'temperature' does not support %1 with this "
                           u"model. Only the default (1) value is supported."_s.arg(temperature),
                           u"temperature"_s, u"unsupported_value"_s);
    if (effort == "none"_L1)
        return {};
    if (request["top_p"_L1].toDouble(1) != 1)
        return openAiError(u"Unsupported parameter: 'top_p' is not supported with this model."_s, u"top_p"_s,
                           u"unsupported_parameter"_s);
    if (offersTools(request))
        return openAiError(
            u"Function tools with reasoning_effort are not supported for %1 "
            u"in /v1/chat/completions. To use function tools, use "
            u"/v1/responses or set reasoning_effort to 'none'."_s.arg(request["model"_L1].toString()),
            u"reasoning_effort"_s);
    return {};
}

// Mistral

Refused mistralError(const QJsonValue &message, const QString &type, const QJsonValue &code, int status = 400)
{
    return {status,
            {{u"object"_s, u"error"_s},
             {u"message"_s, message},
             {u"type"_s, type},
             {u"param"_s, QJsonValue()},
             {u"code"_s, code}}};
}

Refused mistralDisorder(const QString &message)
{
    return mistralError(message, u"invalid_request_message_order"_s, u"3230"_s);
}

Verdict mistralFields(const QJsonValue &object, QJsonArray place, QStringView known)
{
    const QString key = unknownKey(object, known);
    if (key.isEmpty())
        return {};
    place.prepend(u"body"_s);
    place.append(key);
    const QJsonObject detail{{u"type"_s, u"extra_forbidden"_s},
                             {u"loc"_s, place},
                             {u"msg"_s, u"Extra inputs are not permitted"_s},
                             {u"input"_s, object[key]}};
    return mistralError(QJsonObject{{u"detail"_s, QJsonArray{detail}}}, u"invalid_request_error"_s, {}, 422);
}

Verdict mistralFunction(const QJsonValue &toolOrCall, qsizetype)
{
    const QString name = toolOrCall["function"_L1]["name"_L1].toString();
    if (isIdentifier(name) && name.size() <= 64)
        return {};
    return mistralError(u"Function name was %1 but must be a-z, A-Z, 0-9, or contain "
                        u"underscores and dashes, with a maximum length of 64."_s.arg(name),
                        u"invalid_function_call"_s, u"3280"_s);
}

Verdict mistralCall(const QJsonValue &call, qsizetype index)
{
    const QString id = call["id"_L1].toString();
    if (id.size() == 9 && isIdentifier(id) && !id.contains(u'_') && !id.contains(u'-'))
        return mistralFunction(call, index);
    return mistralError(u"Tool call id was %1 but must be a-z, A-Z, 0-9, with a length of 9."_s.arg(id),
                        u"invalid_function_call"_s, u"3280"_s);
}

Verdict mistralMessage(const QJsonValue &message, qsizetype index)
{
    const QString role = message["role"_L1].toString();
    const QJsonArray place{u"messages"_s, index, role};
    if (role != "assistant"_L1)
        return mistralFields(message, place,
                             role == "tool"_L1 ? QStringView(u"role content tool_call_id name")
                                               : QStringView(u"role content"));
    const QJsonValue content = message["content"_L1];
    if (content.toString().isEmpty() && content.toArray().isEmpty()
        && message["tool_calls"_L1].toArray().isEmpty())
        return mistralError(u"Assistant message must have either content or tool_calls, but not none."_s,
                            u"invalid_request_assistant_message"_s, u"3240"_s);
    return firstOf({mistralFields(message, place, u"role content tool_calls prefix"),
                    firstIn(message["tool_calls"_L1], mistralCall)});
}

Verdict mistralOrder(const QJsonArray &messages)
{
    for (qsizetype index = 1; index < messages.size(); ++index) {
        const QString before = roleAt(messages, index - 1);
        const QString role = roleAt(messages, index);
        if (isOneOf(u"%1>%2"_s.arg(before, role),
                    u"system>tool user>tool assistant>system tool>system tool>user"))
            return mistralDisorder(u"Unexpected role '%1' after role '%2'"_s.arg(role, before));
    }
    if (const QJsonValue last = messages.at(messages.size() - 1);
        last["role"_L1] == "assistant"_L1 && !last["prefix"_L1].toBool())
        return mistralDisorder(u"Expected last role User or Tool (or Assistant with "
                               u"prefix True) for serving but got assistant"_s);
    if (const Mismatch mismatch = mismatchIn(messages); mismatch.unasked || !mismatch.unanswered.isEmpty())
        return mistralDisorder(u"Not the same number of function calls and responses"_s);
    return {};
}

Verdict mistralSettings(const QJsonObject &request)
{
    if (isGiven(request["reasoning_effort"_L1]))
        return mistralError(u"reasoning_effort is not enabled for this model"_s,
                            u"invalid_request_invalid_args"_s, u"3051"_s);
    return mistralFields(request, {},
                         u"model messages frequency_penalty guardrails max_tokens metadata n "
                         u"parallel_tool_calls prediction presence_penalty prompt_cache_key "
                         u"prompt_mode random_seed reasoning_effort response_format safe_prompt stop "
                         u"stream stream_options temperature tool_choice tools top_p");
}

// Gemma on llama.cpp

Refused llamaCppError(const QString &message)
{
    const QJsonObject error{
        {u"code"_s, 400}, {u"message"_s, message}, {u"type"_s, u"invalid_request_error"_s}};
    return {400, {{u"error"_s, error}}};
}

Verdict llamaCppMessage(const QJsonValue &message, qsizetype)
{
    if (!message["content"_L1].isUndefined())
        return {};
    if (message["role"_L1] != "assistant"_L1)
        return llamaCppError(u"All non-assistant messages must contain 'content'"_s);
    if (message["tool_calls"_L1].isUndefined())
        return llamaCppError(u"Assistant message must contain either 'content' or 'tool_calls'!"_s);
    return {};
}

Verdict gemmaOrder(QJsonArray messages)
{
    // The server continues a last message of the assistant's, so the template does not see it.
    if (roleAt(messages, messages.size() - 1) == "assistant"_L1) {
        messages.removeLast();
        if (roleAt(messages, messages.size() - 1) == "assistant"_L1)
            return llamaCppError(u"Cannot have 2 or more assistant messages at the end of the list."_s);
    }
    if (roleAt(messages, 0) == "system"_L1)
        messages.removeFirst();
    return firstIn(messages, [](const QJsonValue &message, qsizetype index) -> Verdict {
        if ((message["role"_L1] == "user"_L1) == (index % 2 == 0))
            return {};
        return llamaCppError(u"Unable to generate parser for this template. Automatic parser "
                             u"generation failed: \nError: Jinja Exception: Conversation roles "
                             u"must alternate user/assistant/user/assistant/..."_s);
    });
}

// Gemini

Refused geminiError(const QString &message)
{
    const QJsonObject error{{u"code"_s, 400}, {u"message"_s, message}, {u"status"_s, u"INVALID_ARGUMENT"_s}};
    return {400, {{u"error"_s, error}}};
}

/// It refuses all that it does not know, but publishes no list. These are the fields known to be refused.
Verdict geminiFields(const QJsonObject &request)
{
    for (const QStringList keys = request.keys(); const QString &key : keys) {
        if (isOneOf(key, u"seed frequency_penalty top_k reasoning thinking chat_template_kwargs"))
            return geminiError(
                u"Invalid JSON payload received. Unknown name \"%1\": Cannot find field."_s.arg(key));
    }
    return {};
}

Verdict geminiPairing(const QJsonArray &messages)
{
    if (const Mismatch mismatch = mismatchIn(messages); !mismatch.unasked && mismatch.unanswered.isEmpty())
        return {};
    return geminiError(u"Please ensure that the number of function response parts is equal to the "
                       u"number of function call parts of the function call turn."_s);
}

/// Each step since the user last spoke needs one, on the first of its calls.
Verdict geminiSignatures(const QJsonArray &messages, const Issued &issued)
{
    qsizetype turn = messages.size();
    while (turn > 0 && roleAt(messages, turn - 1) != "user"_L1)
        --turn;
    return firstIn(messages, [&](const QJsonValue &message, qsizetype index) {
        return firstIn(message["tool_calls"_L1], [&](const QJsonValue &call, qsizetype at) -> Verdict {
            const QString signature =
                call["extra_content"_L1]["google"_L1]["thought_signature"_L1].toString();
            if (signature.isEmpty() && at == 0 && index >= turn)
                return geminiError(u"Function call is missing a thought_signature in functionCall parts. "
                                   u"This is required for tools to work correctly, and missing "
                                   u"thought_signature may lead to degraded model performance. Additional "
                                   u"data, function call `default_api:%1` , position %2."_s
                                       .arg(call["function"_L1]["name"_L1].toString())
                                       .arg(index + 1));
            if (signature.isEmpty() || signature == "skip_thought_signature_validator"_L1
                || wasIssued(signature, issued))
                return {};
            return geminiError(u"Corrupted thought signature."_s);
        });
    });
}

// DeepSeek

Refused deepSeekError(const QString &message)
{
    return openAiError(message, {}, u"invalid_request_error"_s);
}

Verdict deepSeekSettings(const QJsonObject &request)
{
    if (request["reasoning_effort"_L1] == "none"_L1)
        return deepSeekError(u"Failed to deserialize the JSON body into the target type: "
                             u"reasoning_effort: unknown variant `none`, expected one of "
                             u"`high`, `low`, `medium`, `max`, `xhigh`"_s);
    if (request["response_format"_L1]["type"_L1] == "json_schema"_L1)
        return deepSeekError(u"This response_format type is unavailable now"_s);
    return {};
}

/// Unlike Gemini, it looks at earlier turns too.
Verdict deepSeekThinking(const QJsonObject &request, const Issued &issued)
{
    if (request["thinking"_L1]["type"_L1] == "disabled"_L1)
        return {};
    if (const QJsonValue choice = request["tool_choice"_L1]; choice.isObject() || choice == "required"_L1)
        return deepSeekError(u"Thinking mode does not support this tool_choice"_s);
    return firstIn(request["messages"_L1], [&](const QJsonValue &message, qsizetype) {
        const QJsonValue reasoning = message["reasoning_content"_L1];
        return firstIn(message["tool_calls"_L1], [&](const QJsonValue &call, qsizetype) -> Verdict {
            if (reasoning.isString() && reasoning.toString().contains(issued.value(call["id"_L1].toString())))
                return {};
            return deepSeekError(
                u"The `reasoning_content` in the thinking mode must be passed back to the API."_s);
        });
    });
}

} // namespace

Verdict ofChatCompletions(Server server, const QJsonObject &request, const Issued &issued)
{
    const QJsonArray messages = request["messages"_L1].toArray();
    const QJsonValue tools = request["tools"_L1];
    switch (server) {
    case Server::Mistral:
        return firstOf({mistralSettings(request), mistralOrder(messages), firstIn(messages, mistralMessage),
                        firstIn(tools, mistralFunction)});
    case Server::Gemma:
        return firstOf({firstIn(messages, llamaCppMessage), gemmaOrder(messages)});
    case Server::Gemini:
        return firstOf({geminiFields(request), geminiPairing(messages), geminiSignatures(messages, issued)});
    case Server::DeepSeek:
        return firstOf({deepSeekSettings(request), firstIn(tools, openAiTool), openAiPairing(messages),
                        deepSeekThinking(request, issued)});
    default:
        return firstOf(
            {openAiFields(request), firstIn(messages, openAiMessage), firstIn(tools, openAiTool),
             openAiPairing(messages), openAiFormat(request),
             server == Server::OpenAi ? openAiPlainModel(request) : openAiReasoningModel(request)});
    }
}

} // namespace mimamori::test::rules
