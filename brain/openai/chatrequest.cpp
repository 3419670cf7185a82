#include "openai/chatrequest.h"

#include "openai/chatmessages.h"
#include "orderedjson/orderedobject.h"
#include "protocol/json.h"
#include "protocol/optionalfields.h"
#include "protocol/requestlimits.h"

namespace mimamori::openai {
namespace {

QJsonObject anyObject()
{
    return {{u"type"_s, u"object"_s}};
}

/// Fields that would change the answer, each with the value, if any, that asks for nothing.
Result<> refuseUnsupported(const QJsonObject &body)
{
    const std::pair<QLatin1StringView, QJsonValue> harmless[] = {
        {"n"_L1, 1},
        {"logprobs"_L1, false},
        {"top_logprobs"_L1, 0},
        {"logit_bias"_L1, QJsonObject()},
        {"modalities"_L1, QJsonArray{u"text"_s}},
        {"audio"_L1, {}},
        {"functions"_L1, QJsonArray()},
        {"function_call"_L1, u"none"_s},
        {"web_search_options"_L1, {}},
        {"verbosity"_L1, u"medium"_s},
        {"store"_L1, false},
    };
    for (const auto &[field, value] : harmless) {
        if (const QJsonValue given = body[field]; !given.isUndefined() && !given.isNull() && given != value) {
            return Error{ErrorCode::UnsupportedCapability,
                         u"The Brain cannot honour \"%1\". Leave it out."_s.arg(field), field};
        }
    }
    return {};
}

auto asNumberWithin(double least, double most)
{
    return [least, most](const QJsonValue &value) {
        const double number = value.toDouble();
        return value.isDouble() && number >= least && number <= most ? std::optional(number) : std::nullopt;
    };
}

std::optional<qint64> asInteger(const QJsonValue &value)
{
    return value.toInteger(0) == value.toInteger(1) ? std::optional(value.toInteger()) : std::nullopt;
}

std::optional<QStringList> asStops(const QJsonValue &value)
{
    QStringList stops;
    for (const QJsonArray all = value.isArray() ? value.toArray() : QJsonArray{value};
         const QJsonValue stop : all) {
        if (!stop.isString())
            return std::nullopt;
        if (!stop.toString().isEmpty())
            stops.append(stop.toString());
    }
    return stops;
}

bool isOrIsAbsent(const QJsonValue &value, QJsonValue::Type type)
{
    return value.type() == type || value.isNull() || value.isUndefined();
}

std::optional<Think> asThink(const QJsonValue &effort)
{
    static const QMap<QString, Think> levels{{u"none"_s, Think::Off},  {u"minimal"_s, Think::Low},
                                             {u"low"_s, Think::Low},   {u"medium"_s, Think::Medium},
                                             {u"high"_s, Think::High}, {u"xhigh"_s, Think::High},
                                             {u"max"_s, Think::High}};
    const auto level = levels.constFind(effort.toString());
    return level == levels.cend() ? std::nullopt : std::optional(*level);
}

/// Ollama takes the effort in this form too.
std::optional<std::optional<Think>> asReasoning(const QJsonValue &reasoning)
{
    const QJsonValue effort = reasoning["effort"_L1];
    const auto think = asThink(effort);
    return think || (reasoning.isObject() && effort.isUndefined()) ? std::make_optional(think) : std::nullopt;
}

std::optional<bool> asIncludeUsage(const QJsonValue &options)
{
    const QJsonValue flag = options["include_usage"_L1];
    return options.isObject() && isOrIsAbsent(flag, QJsonValue::Bool) ? std::optional(flag.toBool())
                                                                      : std::nullopt;
}

QByteArray objectTextAt(QByteArray json, std::initializer_list<QStringView> path)
{
    for (const QStringView key : path)
        json = OrderedObject::of(json).json(key);
    return json.startsWith('{') ? json : QByteArray();
}

void keepOrderOfSchemas(const QByteArray &json, CompletionRequest &request)
{
    if (request.tools.isEmpty() && !request.responseSchema)
        return;
    const OrderedObject body = OrderedObject::of(json);
    const QByteArrayList tools = itemsOfJsonArray(body.json(u"tools"));
    for (qsizetype index = 0; index < request.tools.size(); ++index)
        request.tools[index].schemaText = objectTextAt(tools.value(index), {u"function", u"parameters"});
    if (request.responseSchema && request.responseSchema != anyObject())
        request.responseSchemaText = objectTextAt(body.json(u"response_format"), {u"json_schema", u"schema"});
}

std::optional<QList<ToolSpec>> asTools(const QJsonValue &value)
{
    QList<ToolSpec> tools;
    for (const QJsonArray all = value.toArray(); const QJsonValue tool : all) {
        const QJsonValue function = tool["function"_L1];
        const QJsonValue schema = function["parameters"_L1];
        tools.append({function["name"_L1].toString(), function["description"_L1].toString(),
                      schema.toObject({{u"type"_s, u"object"_s}, {u"properties"_s, QJsonObject()}})});
        if (tool["type"_L1] != "function"_L1 || tools.last().name.isEmpty()
            || !isOrIsAbsent(schema, QJsonValue::Object)
            || !isOrIsAbsent(function["description"_L1], QJsonValue::String))
            return std::nullopt;
    }
    return value.isArray() ? std::optional(tools) : std::nullopt;
}

void readSampling(OptionalFields &fields, Sampling &sampling)
{
    constexpr auto penalty = "a number from -2 to 2"_L1;
    fields.read("temperature"_L1, sampling.temperature, asNumberWithin(0, 2), "a number from 0 to 2"_L1);
    fields.read("top_p"_L1, sampling.topP, asNumberWithin(0, 1), "a number from 0 to 1"_L1);
    fields.read("presence_penalty"_L1, sampling.presencePenalty, asNumberWithin(-2, 2), penalty);
    fields.read("frequency_penalty"_L1, sampling.frequencyPenalty, asNumberWithin(-2, 2), penalty);
    fields.read("seed"_L1, sampling.seed, asInteger, "a whole number"_L1);
    fields.read("stop"_L1, sampling.stop, asStops, "a string or an array of strings"_L1);
}

Result<> readToolChoice(const QJsonValue &choice, CompletionRequest &request)
{
    if (choice.isUndefined() || choice.isNull() || choice == "auto"_L1)
        return {};
    if (choice == "none"_L1) {
        request.tools.clear();
        return {};
    }
    if (choice != "required"_L1) {
        const QString name = choice["function"_L1]["name"_L1].toString();
        request.tools.removeIf([&](const ToolSpec &tool) { return tool.name != name; });
    }
    request.mustCallTool = true;
    if (!request.tools.isEmpty())
        return {};
    return invalidField(u"tool_choice"_s,
                        u"\"auto\" or \"none\" or, with tools, \"required\" or a function among them"_s);
}

Result<> readResponseFormat(const QJsonValue &format, CompletionRequest &request)
{
    const QJsonValue type = format["type"_L1];
    const QJsonValue schema = format["json_schema"_L1]["schema"_L1];
    if (type == "json_object"_L1)
        request.responseSchema = anyObject();
    else if (type == "json_schema"_L1 && schema.isObject())
        request.responseSchema = schema.toObject();
    else if (type != "text"_L1 && !format.isNull() && !format.isUndefined())
        return invalidField(u"response_format"_s,
                            u"of the type text, json_object, or json_schema with a schema"_s);
    return {};
}

} // namespace

Result<ChatRequest> parseChatRequest(const QByteArray &body)
{
    const auto parsed = parseJsonObject(body);
    return parsed ? readChatRequest(*parsed, body) : parsed.error();
}

Result<ChatRequest> readChatRequest(const QJsonObject &object, const QByteArray &body)
{
    for (const auto &[field, most] :
         {std::pair("messages"_L1, mostMessages), {"tools"_L1, mostTools}, {"stop"_L1, mostStops}}) {
        if (const auto fits = checkCount(object, field, most); !fits)
            return fits.error();
    }
    ChatRequest request{.agent = object["model"_L1].toString(),
                        .completion = {.isCallersConversation = true}};
    if (request.agent.isEmpty())
        return invalidField(u"model"_s, u"the name of an agent, as GET /v1/models lists them"_s);

    CompletionRequest &completion = request.completion;
    constexpr auto flag = "true or false"_L1;
    constexpr auto count = "a positive whole number"_L1;
    OptionalFields fields(object);
    fields.read("stream"_L1, request.stream, OptionalFields::asFlag, flag);
    fields.read("max_tokens"_L1, completion.maxOutputTokens, OptionalFields::asCount, count);
    fields.read("max_completion_tokens"_L1, completion.maxOutputTokens, OptionalFields::asCount, count);
    fields.read("tools"_L1, completion.tools, asTools,
                "an array of tools of the type function, each with a name and an object of parameters"_L1);
    fields.read("parallel_tool_calls"_L1, completion.allowsParallelCalls, OptionalFields::asFlag, flag);
    fields.read("stream_options"_L1, request.includeUsage, asIncludeUsage,
                "an object such as {\"include_usage\": true}"_L1);
    fields.read("reasoning"_L1, completion.think, asReasoning, "an object such as {\"effort\": \"low\"}"_L1);
    fields.read("reasoning_effort"_L1, completion.think, asThink, "none, low, medium or high"_L1);
    readSampling(fields, completion.sampling);

    for (const Result<> &step :
         {fields.outcome(), refuseUnsupported(object), readMessages(object["messages"_L1], completion),
          readResponseFormat(object["response_format"_L1], completion)}) {
        if (!step)
            return step.error();
    }
    keepOrderOfSchemas(body, completion);
    const auto chosen = readToolChoice(object["tool_choice"_L1], completion);
    return chosen ? Result(request) : chosen.error();
}

} // namespace mimamori::openai
