#include "requestrules.h"

#include "protocol/literals.h"

#include <algorithm>
#include <utility>

namespace mimamori::test::rules {
namespace {

Refused anthropicError(const QString &message)
{
    const QJsonObject error{{u"type"_s, u"invalid_request_error"_s}, {u"message"_s, message}};
    return {400, {{u"type"_s, u"error"_s}, {u"error"_s, error}, {u"request_id"_s, u"req_test"_s}}};
}

/// The path is empty, or ends in a dot.
Verdict onlyFields(const QJsonValue &object, const QString &path, QStringView known)
{
    if (const QString key = unknownKey(object, known); !key.isEmpty())
        return anthropicError(path + key + u": Extra inputs are not permitted"_s);
    return {};
}

Verdict requiredFields(const QJsonValue &object, const QString &path, QStringView required)
{
    for (const QList<QStringView> keys = required.split(u' '); const QStringView key : keys) {
        if (!isGiven(object[key]))
            return anthropicError(u"%1%2: Field required"_s.arg(path, key));
    }
    return {};
}

QJsonArray contentBlocks(const QJsonValue &content)
{
    if (content.toString().isEmpty())
        return content.toArray();
    return {QJsonObject{{u"type"_s, u"text"_s}, {u"text"_s, content}}};
}

/// The server reads neighbours of one role as one message.
QJsonArray joinedByRole(const QJsonArray &messages)
{
    QJsonArray joined;
    QJsonArray blocks;
    for (qsizetype index = 0; index < messages.size(); ++index) {
        const QJsonValue role = messages[index]["role"_L1];
        for (const QJsonArray own = contentBlocks(messages[index]["content"_L1]);
             const QJsonValue block : own)
            blocks.append(block);
        if (messages.at(index + 1)["role"_L1] != role)
            joined.append(QJsonObject{{u"role"_s, role}, {u"content"_s, std::exchange(blocks, {})}});
    }
    return joined;
}

QStringList idsUnder(QLatin1String key, const QJsonValue &message)
{
    QStringList ids;
    for (const QJsonArray blocks = message["content"_L1].toArray(); const QJsonValue block : blocks) {
        if (block[key].isString())
            ids.append(block[key].toString());
    }
    return ids;
}

Verdict textBlockRule(const QJsonValue &block, const QString &section)
{
    const QString text = block["text"_L1].toString();
    if (text.isEmpty())
        return anthropicError(section + u": text content blocks must be non-empty"_s);
    if (text.trimmed().isEmpty())
        return anthropicError(section + u": text content blocks must contain non-whitespace text"_s);
    return {};
}

Verdict toolUseRule(const QJsonValue &block, const QString &path)
{
    if (!isIdentifier(block["id"_L1].toString()))
        return anthropicError(path + u"id: String should match pattern '^[a-zA-Z0-9_-]+$'"_s);
    if (!block["input"_L1].isObject())
        return anthropicError(path + u"input: Input should be a valid dictionary"_s);
    if (block["name"_L1].toString().isEmpty())
        return anthropicError(path + u"name: String should have at least 1 character"_s);
    return onlyFields(block, path, u"type id name input cache_control caller toolset_name");
}

Verdict toolResultRule(const QJsonValue &block, const QString &path)
{
    if (block["is_error"_L1].toBool() && contentBlocks(block["content"_L1]).isEmpty())
        return anthropicError(path.chopped(1) + u": content cannot be empty if `is_error` is true"_s);
    return firstOf({onlyFields(block, path, u"type tool_use_id content is_error cache_control toolset_name"),
                    firstIn(block["content"_L1], [](const QJsonValue &inner, qsizetype) {
                        return inner["type"_L1] == "text"_L1 ? textBlockRule(inner, u"messages"_s)
                                                             : Verdict();
                    })});
}

Verdict sealedBlockRule(const QJsonValue &block, const QString &place, QLatin1String seal,
                        const Issued &issued)
{
    if (wasIssued(block[seal], issued))
        return {};
    return anthropicError(u"%1: Invalid `%2` in `%3` block"_s.arg(place, seal, block["type"_L1].toString()));
}

Verdict blockRule(const QJsonValue &block, const QString &place, const Issued &issued)
{
    const QString type = block["type"_L1].toString();
    const QString path = u"%1.%2."_s.arg(place, type);
    if (type == "text"_L1)
        return firstOf({onlyFields(block, path, u"type text cache_control citations"),
                        textBlockRule(block, u"messages"_s)});
    if (type == "tool_use"_L1)
        return toolUseRule(block, path);
    if (type == "tool_result"_L1)
        return toolResultRule(block, path);
    if (type == "thinking"_L1)
        return firstOf({requiredFields(block, path, u"thinking signature"),
                        onlyFields(block, path, u"type thinking signature"),
                        sealedBlockRule(block, place, "signature"_L1, issued)});
    if (type == "redacted_thinking"_L1)
        return firstOf(
            {onlyFields(block, path, u"type data"), sealedBlockRule(block, place, "data"_L1, issued)});
    if (const QJsonValue media = block["source"_L1]["media_type"_L1];
        type == "image"_L1 && isGiven(media) && !isOneOf(media, u"image/jpeg image/png image/gif image/webp"))
        return anthropicError(path
                              + u"source.base64.media_type: Input should be 'image/jpeg', "
                                u"'image/png', 'image/gif' or 'image/webp'"_s);
    return {};
}

Verdict messageShapes(const QJsonArray &messages, const Issued &issued)
{
    if (messages.isEmpty())
        return anthropicError(u"messages: at least one message is required"_s);
    return firstIn(messages, [&](const QJsonValue &message, qsizetype index) -> Verdict {
        const QString path = u"messages.%1."_s.arg(index);
        const QJsonArray blocks = contentBlocks(message["content"_L1]);
        if (!isOneOf(message["role"_L1], u"user assistant"))
            return anthropicError(
                uR"(messages: Unexpected role "%1". Allowed roles are "user" or "assistant")"_s.arg(
                    message["role"_L1].toString()));
        if (blocks.isEmpty() && (message["role"_L1] == "user"_L1 || index + 1 < messages.size()))
            return anthropicError(path.chopped(1)
                                  + u": all messages must have non-empty content except for "
                                    u"the optional final assistant message"_s);
        return firstOf({onlyFields(message, path, u"role content"),
                        firstIn(blocks, [&](const QJsonValue &block, qsizetype at) {
                            return blockRule(block, u"%1content.%2"_s.arg(path).arg(at), issued);
                        })});
    });
}

/// Results count only at the head of their message.
Verdict resultsRule(QStringList awaited, const QJsonValue &message, qsizetype index)
{
    bool leading = true;
    const Verdict stray =
        firstIn(message["content"_L1], [&](const QJsonValue &block, qsizetype at) -> Verdict {
            const QString id = block["tool_use_id"_L1].toString();
            if (block["type"_L1] != "tool_result"_L1)
                leading = false;
            else if (leading ? !awaited.removeOne(id) : !awaited.contains(id))
                return anthropicError(u"messages.%1.content.%2: unexpected `tool_use_id` found in "
                                      u"`tool_result` blocks: %3. Each `tool_result` block must have a "
                                      u"corresponding `tool_use` block in the previous message."_s.arg(index)
                                          .arg(at)
                                          .arg(id));
            return {};
        });
    if (stray || awaited.isEmpty())
        return stray;
    return anthropicError(u"messages.%1: `tool_use` ids were found without `tool_result` blocks "
                          u"immediately after: %2. Each `tool_use` block must have a "
                          u"corresponding `tool_result` block in the next message."_s.arg(index - 1)
                              .arg(awaited.join(u", ")));
}

Verdict usesAndResults(const QJsonArray &joined)
{
    QStringList used;
    return firstIn(joined, [&](const QJsonValue &message, qsizetype index) -> Verdict {
        used += idsUnder("id"_L1, message);
        if (used.removeDuplicates() > 0)
            return anthropicError(u"messages.%1.content: `tool_use` ids must be unique"_s.arg(index));
        return resultsRule(idsUnder("id"_L1, joined.at(index - 1)), message, index);
    });
}

/// A turn goes on through its tools' results, and only its first step has to have thought.
Verdict turnOpensWithThinking(const QJsonArray &joined)
{
    qsizetype opening = joined.size();
    while (!idsUnder("tool_use_id"_L1, joined.at(opening - 1)).isEmpty())
        opening -= 2;
    const QJsonValue type = joined.at(opening)["content"_L1][0]["type"_L1];
    if (!isGiven(type) || isOneOf(type, u"thinking redacted_thinking"))
        return {};
    return anthropicError(
        u"messages.%1.content.0.type: Expected `thinking` or `redacted_thinking`, but found "
        u"`%2`. When `thinking` is enabled, a final `assistant` message must start with a "
        u"thinking block (preceeding the lastmost set of `tool_use` and `tool_result` "
        u"blocks). To avoid this requirement, disable `thinking`."_s.arg(opening)
            .arg(type.toString()));
}

Verdict constrainedSchema(const QJsonValue &root, const QString &place)
{
    return firstIn(schemasIn(root), [&](const QJsonValue &schema, qsizetype) -> Verdict {
        if (isOpenObject(schema))
            return anthropicError(
                place + u": For 'object' type, 'additionalProperties' must be explicitly set to false"_s);
        for (const auto key : {"minimum"_L1, "maximum"_L1, "multipleOf"_L1, "maxItems"_L1}) {
            if (isGiven(schema[key]))
                return anthropicError(u"%1: For '%2' type, property '%3' is not supported"_s.arg(
                    place, schema["type"_L1].toString(), key));
        }
        return {};
    });
}

Verdict toolDefinitions(const QJsonValue &tools)
{
    QStringList names;
    return firstIn(tools, [&](const QJsonValue &tool, qsizetype index) -> Verdict {
        const QString place = u"tools.%1.custom"_s.arg(index);
        const QString name = tool["name"_L1].toString();
        if (!isIdentifier(name) || name.size() > 128)
            return anthropicError(place + u".name: String should match pattern '^[a-zA-Z0-9_-]{1,128}$'"_s);
        if (names.contains(name))
            return anthropicError(u"tools: Tool names must be unique."_s);
        names.append(name);
        if (tool["input_schema"_L1]["type"_L1] != "object"_L1)
            return anthropicError(place + u".input_schema.type: Input should be 'object'"_s);
        return tool["strict"_L1].toBool() ? constrainedSchema(tool["input_schema"_L1], place) : Verdict();
    });
}

Verdict cacheMarks(const QJsonObject &request, const QJsonArray &joined)
{
    const auto marksIn = [](const QJsonValue &array) {
        const QJsonArray items = array.toArray();
        return std::count_if(items.begin(), items.end(),
                             [](const QJsonValue &item) { return isGiven(item["cache_control"_L1]); });
    };
    auto marks = marksIn(QJsonArray{request}) + marksIn(request["tools"_L1]) + marksIn(request["system"_L1]);
    for (const QJsonValue message : joined)
        marks += marksIn(message["content"_L1]);
    if (marks > 4)
        return anthropicError(
            u"A maximum of 4 blocks with cache_control may be provided. Found %1."_s.arg(marks));
    return {};
}

Verdict thinkingShape(const QJsonValue &thinking)
{
    const QString type = thinking["type"_L1].toString();
    const QString path = u"thinking.%1."_s.arg(type);
    if (const QJsonValue display = thinking["display"_L1];
        isGiven(display) && !isOneOf(display, u"summarized omitted"))
        return anthropicError(path + u"display: Input should be 'summarized' or 'omitted'"_s);
    if (type == "enabled"_L1)
        return firstOf({requiredFields(thinking, path, u"budget_tokens"),
                        onlyFields(thinking, path, u"type budget_tokens display")});
    if (type == "adaptive"_L1)
        return onlyFields(thinking, path, u"type display");
    if (type == "disabled"_L1 || !isGiven(thinking))
        return onlyFields(thinking, path, u"type");
    return anthropicError(u"thinking: Input tag '%1' found using 'type' does not match any of "
                          u"the expected tags: 'adaptive', 'disabled', 'enabled'"_s.arg(type));
}

/// It takes a step whose thinking is missing, and answers that one without thinking.
Verdict currentModel(const QJsonObject &request, const QJsonArray &joined)
{
    const QJsonValue type = request["thinking"_L1]["type"_L1];
    const QJsonValue effort = request["output_config"_L1]["effort"_L1];
    if (type == "enabled"_L1 || (type == "disabled"_L1 && isOneOf(effort, u"xhigh max")))
        return anthropicError(u"\"thinking.type.%1\" is not supported for this model. Use "
                              u"\"thinking.type.adaptive\" and \"output_config.effort\" to control thinking "
                              u"behavior."_s.arg(type.toString()));
    if (isGiven(effort) && !isOneOf(effort, u"low medium high xhigh max"))
        return anthropicError(
            u"output_config.effort: Input should be 'low', 'medium', 'high', 'xhigh' or 'max'"_s);
    if (request["temperature"_L1].toDouble(1) != 1)
        return anthropicError(u"`temperature` is deprecated for this model."_s);
    if (request["top_p"_L1].toDouble(1) < 0.99)
        return anthropicError(u"`top_p` is deprecated for this model."_s);
    if (isGiven(request["top_k"_L1]))
        return anthropicError(u"`top_k` is deprecated for this model."_s);
    if (joined.at(joined.size() - 1)["role"_L1] == "assistant"_L1)
        return anthropicError(u"This model does not support assistant message prefill. The "
                              u"conversation must end with a user message."_s);
    return {};
}

Verdict thinkingByBudget(const QJsonObject &request, const QJsonArray &joined)
{
    const int budget = request["thinking"_L1]["budget_tokens"_L1].toInt();
    if (budget < 1024)
        return anthropicError(
            u"thinking.enabled.budget_tokens: Input should be greater than or equal to 1024"_s);
    if (budget >= request["max_tokens"_L1].toInt())
        return anthropicError(u"`max_tokens` must be greater than `thinking.budget_tokens`."_s);
    if (request["temperature"_L1].toDouble(1) != 1)
        return anthropicError(
            u"`temperature` may only be set to 1 when thinking is enabled or in adaptive mode."_s);
    if (request["top_p"_L1].toDouble(1) < 0.95)
        return anthropicError(
            u"`top_p` must be greater than or equal to 0.95 or unset when thinking is enabled."_s);
    if (isGiven(request["top_k"_L1]))
        return anthropicError(u"`top_k` must be unset when thinking is enabled."_s);
    if (isOneOf(request["tool_choice"_L1]["type"_L1], u"any tool"))
        return anthropicError(u"Thinking may not be enabled when tool_choice forces tool use."_s);
    return turnOpensWithThinking(joined);
}

Verdict olderModel(const QJsonObject &request, const QJsonArray &joined)
{
    const QJsonValue type = request["thinking"_L1]["type"_L1];
    if (type == "adaptive"_L1)
        return anthropicError(u"adaptive thinking is not supported on this model"_s);
    if (isGiven(request["output_config"_L1]["effort"_L1]))
        return anthropicError(u"This model does not support the effort parameter."_s);
    if (const double temperature = request["temperature"_L1].toDouble(); temperature < 0 || temperature > 1)
        return anthropicError(u"temperature: range: 0..1"_s);
    if (isGiven(request["temperature"_L1]) && isGiven(request["top_p"_L1]))
        return anthropicError(u"`temperature` and `top_p` cannot both be specified "
                              u"for this model. Please use only one."_s);
    return type == "enabled"_L1 ? thinkingByBudget(request, joined) : Verdict();
}

} // namespace

Verdict ofMessages(Server server, const QJsonObject &request, const Issued &issued)
{
    const QJsonArray messages = request["messages"_L1].toArray();
    const QJsonArray joined = joinedByRole(messages);
    const QJsonValue output = request["output_config"_L1];
    return firstOf({
        requiredFields(request, {}, u"model max_tokens messages"),
        onlyFields(request, {},
                   u"model max_tokens messages cache_control container inference_geo "
                   u"metadata output_config service_tier stop_sequences stream system "
                   u"temperature thinking tool_choice tools top_k top_p"),
        onlyFields(output, u"output_config."_s, u"effort format"),
        onlyFields(output["format"_L1], u"output_config.format."_s, u"type schema"),
        thinkingShape(request["thinking"_L1]),
        firstIn(request["system"_L1],
                [](const QJsonValue &block, qsizetype) { return textBlockRule(block, u"system"_s); }),
        messageShapes(messages, issued),
        usesAndResults(joined),
        toolDefinitions(request["tools"_L1]),
        constrainedSchema(output["format"_L1]["schema"_L1], u"output_config.format.schema"_s),
        cacheMarks(request, joined),
        server == Server::Anthropic ? currentModel(request, joined) : olderModel(request, joined),
    });
}

} // namespace mimamori::test::rules
