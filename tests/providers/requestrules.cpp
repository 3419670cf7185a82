#include "requestrules.h"

#include "protocol/literals.h"

#include <QRegularExpression>

#include <algorithm>

namespace mimamori::test {
namespace rules {
namespace {

Refused ollamaError(const QString &message, int status = 400)
{
    return {status, {{u"error"_s, message}}};
}

Verdict ollamaCall(const QJsonValue &call, qsizetype)
{
    if (const QJsonValue arguments = call["function"_L1]["arguments"_L1];
        isGiven(arguments) && !arguments.isObject())
        return ollamaError(u"json: cannot unmarshal arguments"_s);
    return {};
}

Verdict ollamaImage(const QJsonValue &image, qsizetype)
{
    if (!QByteArray::fromBase64Encoding(image.toString().toLatin1(), QByteArray::AbortOnBase64DecodingErrors))
        return ollamaError(u"illegal base64 data"_s);
    return {};
}

Verdict ollamaMessage(const QJsonValue &message, qsizetype)
{
    if (message["content"_L1].isArray())
        return ollamaError(u"json: cannot unmarshal array into content of type string"_s);
    return firstOf(
        {firstIn(message["tool_calls"_L1], ollamaCall), firstIn(message["images"_L1], ollamaImage)});
}

Verdict ollamaSettings(const QJsonObject &request)
{
    if (request["model"_L1].toString().isEmpty())
        return ollamaError(u"model is required"_s);
    if (const QJsonValue think = request["think"_L1];
        isGiven(think) && !think.isBool() && !isOneOf(think, u"high medium low max"))
        return ollamaError(
            uR"(invalid think value: "%1" (must be "high", "medium", "low", "max", true, or false))"_s.arg(
                think.toString()));
    for (const auto name : {"num_predict"_L1, "num_ctx"_L1, "seed"_L1, "top_k"_L1}) {
        if (const QJsonValue option = request["options"_L1][name]; isGiven(option) && !option.isDouble())
            return ollamaError(u"option \"%1\" must be of type integer"_s.arg(name), 500);
    }
    if (const QJsonValue format = request["format"_L1]; !format.toString().isEmpty() && format != "json"_L1)
        return ollamaError(uR"(invalid format: "%1"; expected "json" or a valid JSON Schema object)"_s.arg(
                               format.toString()),
                           500);
    return {};
}

void collectSchemas(const QJsonValue &schema, QJsonArray &found)
{
    if (!schema.isObject())
        return;
    found.append(schema);
    collectSchemas(schema["items"_L1], found);
    for (const auto key : {"properties"_L1, "$defs"_L1, "definitions"_L1}) {
        for (const QJsonObject named = schema[key].toObject(); const QJsonValue inner : named)
            collectSchemas(inner, found);
    }
    for (const auto key : {"anyOf"_L1, "allOf"_L1, "oneOf"_L1}) {
        for (const QJsonArray listed = schema[key].toArray(); const QJsonValue inner : listed)
            collectSchemas(inner, found);
    }
}

} // namespace

Verdict firstOf(std::initializer_list<Verdict> verdicts)
{
    const auto *const found =
        std::ranges::find_if(verdicts, [](const Verdict &verdict) { return verdict.has_value(); });
    return found == verdicts.end() ? std::nullopt : *found;
}

Verdict firstIn(const QJsonValue &array, const Rule &rule)
{
    const QJsonArray items = array.toArray();
    for (qsizetype index = 0; index < items.size(); ++index) {
        if (Verdict verdict = rule(items[index], index))
            return verdict;
    }
    return {};
}

bool isGiven(const QJsonValue &value)
{
    return !value.isUndefined() && !value.isNull();
}

bool isOneOf(const QJsonValue &value, QStringView words)
{
    return words.toString().split(u' ').contains(value.toString());
}

QString unknownKey(const QJsonValue &object, QStringView words)
{
    for (const QStringList keys = object.toObject().keys(); const QString &key : keys) {
        if (!isOneOf(key, words))
            return key;
    }
    return {};
}

bool isIdentifier(const QString &text)
{
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern(u"[a-zA-Z0-9_-]+"));
    return pattern.match(text).hasMatch();
}

bool wasIssued(const QJsonValue &state, const Issued &issued)
{
    return !state.toString().isEmpty() && !issued.keys(state.toString()).isEmpty();
}

QJsonArray schemasIn(const QJsonValue &schema)
{
    QJsonArray found;
    collectSchemas(schema, found);
    return found;
}

bool isOpenObject(const QJsonValue &schema)
{
    return schema["type"_L1] == "object"_L1 && schema["additionalProperties"_L1].toBool(true);
}

} // namespace rules

std::optional<Refused> refusalOf(Server server, const QJsonObject &request, const Issued &issued)
{
    if (server == Server::Ollama)
        return rules::firstOf(
            {rules::firstIn(request["messages"_L1], rules::ollamaMessage), rules::ollamaSettings(request)});
    if (server == Server::Anthropic || server == Server::AnthropicOlder)
        return rules::ofMessages(server, request, issued);
    return rules::ofChatCompletions(server, request, issued);
}

} // namespace mimamori::test
