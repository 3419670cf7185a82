#include "openai/chatmessages.h"

#include "providers/toolarguments.h"

#include <QJsonArray>

namespace mimamori::openai {
namespace {

Error unsupported(const QString &field, const QString &remedy)
{
    return {ErrorCode::UnsupportedCapability, u"The Brain cannot use \"%1\". %2"_s.arg(field, remedy), field};
}

Result<Block> readImage(const QJsonValue &image, const QString &field)
{
    const QString url = image.isString() ? image.toString() : image["url"_L1].toString();
    if (url.startsWith("http"_L1, Qt::CaseInsensitive))
        return unsupported(field, u"It fetches nothing: send the image as a data: URL."_s);
    constexpr auto scheme = "data:"_L1;
    constexpr auto encoding = ";base64,"_L1;
    if (const qsizetype at = url.indexOf(encoding); url.startsWith(scheme) && at > 0) {
        const Image read{url.first(url.indexOf(u';')).sliced(scheme.size()),
                         QStringView(url).sliced(at + encoding.size()).toLatin1()};
        if (read.isWellFormed())
            return Block(read);
    }
    return invalidField(field, u"an object whose url is like data:image/png;base64,DATA"_s);
}

Result<Block> readPart(const QJsonValue &part, bool mayBeImage, const QString &field)
{
    const QString type = part["type"_L1].toString();
    if (type.isEmpty())
        return invalidField(field, u"an object with a type"_s);
    if (type == "image_url"_L1 && mayBeImage)
        return readImage(part[type], field + ".image_url"_L1);
    if (type != "text"_L1 && type != "refusal"_L1)
        return unsupported(field, u"Send text, or in a user's message an image_url."_s);
    if (!part[type].isString())
        return invalidField(field + u'.' + type, u"a string"_s);
    return Block(part[type].toString());
}

Result<Message> readContent(Speaker speaker, const QJsonValue &content, const QString &field)
{
    Message message{speaker};
    if (content.isString())
        return Message{speaker, {content.toString()}};
    if (speaker == Speaker::Assistant && (content.isNull() || content.isUndefined()))
        return message;
    if (!content.isArray())
        return invalidField(field, u"a string or an array of parts"_s);
    for (const QJsonArray parts = content.toArray(); const QJsonValue part : parts) {
        const auto block =
            readPart(part, speaker == Speaker::User, u"%1[%2]"_s.arg(field).arg(message.blocks.size()));
        if (!block)
            return block.error();
        message.blocks.append(*block);
    }
    return message;
}

Result<> readToolCalls(const QJsonValue &calls, const QString &field, Message &message)
{
    const Error malformed = invalidField(
        field,
        u"an array of objects, each with an id and a function that has a name and a string of arguments"_s);
    if (!calls.isArray() && !calls.isNull() && !calls.isUndefined())
        return malformed;
    for (const QJsonArray all = calls.toArray(); const QJsonValue call : all) {
        const QJsonValue function = call["function"_L1];
        const ToolUse use{call["id"_L1].toString(), function["name"_L1].toString(),
                          parseToolArguments(function["arguments"_L1].toString())};
        if (use.id.isEmpty() || use.name.isEmpty() || !function["arguments"_L1].isString())
            return malformed;
        message.blocks.append(use);
    }
    return {};
}

/// Keeps what one message needs to know of those before it.
class MessageReader
{
public:
    explicit MessageReader(CompletionRequest &request)
        : m_request(request)
    { }

    Result<> read(const QJsonValue &given, const QString &field)
    {
        const QString role = given["role"_L1].toString();
        const bool instructs = role == "system"_L1 || role == "developer"_L1;
        // An instruction may hold what a tool's result may: only text.
        const auto speaker = instructs ? Speaker::Tool : fromWireName<Speaker>(role);
        if (!speaker)
            return invalidField(field + ".role"_L1, u"system, developer, user, assistant or tool"_s);
        auto message = readContent(*speaker, given["content"_L1], field + ".content"_L1);
        if (!message)
            return message.error();

        if (instructs) {
            m_request.system += (m_request.system.isEmpty() ? ""_L1 : "\n\n"_L1) + message->text();
            return {};
        }
        if (speaker == Speaker::Tool)
            return addResult(given["tool_call_id"_L1].toString(), message->text(), field);
        if (speaker == Speaker::Assistant) {
            if (auto calls = readToolCalls(given["tool_calls"_L1], field + ".tool_calls"_L1, *message);
                !calls)
                return calls;
        }
        m_calledTools.clear();
        for (const auto uses = message->all<ToolUse>(); const ToolUse &use : uses)
            m_calledTools.insert(use.id, use.name);
        m_request.messages.append(*message);
        return {};
    }

private:
    Result<> addResult(const QString &id, const QString &text, const QString &field)
    {
        if (!m_calledTools.contains(id))
            return invalidField(field + ".tool_call_id"_L1,
                                u"the id of a call in the assistant's last message"_s);
        if (m_request.messages.last().speaker != Speaker::Tool)
            m_request.messages.append({Speaker::Tool});
        m_request.messages.last().blocks.append(ToolResult{id, m_calledTools.value(id), text});
        return {};
    }

    CompletionRequest &m_request;
    QHash<QString, QString> m_calledTools; ///< By the call's id.
};

} // namespace

Result<> readMessages(const QJsonValue &messages, CompletionRequest &request)
{
    MessageReader reader(request);
    const QJsonArray all = messages.toArray();
    for (qsizetype index = 0; index < all.size(); ++index) {
        if (auto read = reader.read(all[index], u"messages[%1]"_s.arg(index)); !read)
            return read;
    }
    if (all.isEmpty())
        return invalidField(u"messages"_s, u"an array with at least one message"_s);
    // Not every kind of provider answers instructions alone.
    if (request.messages.isEmpty())
        request.messages.append({Speaker::User, {std::exchange(request.system, {})}});
    return {};
}

} // namespace mimamori::openai
