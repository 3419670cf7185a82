#include "gateway/parcel.h"

#include "protocol/causes/gateway.h"
#include "protocol/json.h"

#include <QRegularExpression>

namespace mimamori::gateway {
namespace {

constexpr qsizetype longestSmallValue = 4096;

bool isEmptyJson(const QByteArray &json)
{
    return json.isEmpty() || json == "null" || json == "[]" || json == R"("")";
}

bool isZeroTime(const QByteArray &json)
{
    static const QRegularExpression zero(QRegularExpression::anchoredPattern(uR"("?[+-]?[0.]+[a-zµ]*"?)"));
    return json.size() < longestSmallValue && zero.match(QString::fromUtf8(json)).hasMatch();
}

/// Go matches a field's name in any case, so Ollama would act on a "Keep_Alive" that went unseen.
void foldKnownKeys(OrderedObject &body)
{
    static const QStringList known{u"model"_s, u"keep_alive"_s, u"messages"_s, u"prompt"_s,      u"input"_s,
                                   u"tools"_s, u"system"_s,     u"options"_s,  u"instructions"_s};
    for (OrderedObject::Member &member : body.members) {
        if (const QString folded = member.key.toCaseFolded(); known.contains(folded))
            member.key = folded;
    }
}

QByteArray withFirstItem(const QJsonObject &item, const QByteArray &array)
{
    return '[' + toCompactJson(item) + ',' + array.sliced(1);
}

} // namespace

Result<Parcel> Parcel::parse(const Route &route, const QByteArray &json)
{
    auto body = OrderedObject::parse(json);
    if (!body)
        return body.error();
    Parcel parcel;
    parcel.m_route = route;
    parcel.m_body = std::move(*body);
    foldKnownKeys(parcel.m_body);

    // "name" is the older word for it in /api/show.
    const QByteArray model = parcel.m_body.json(u"model");
    const QByteArray name = isEmptyJson(model) ? parcel.m_body.json(u"name") : model;
    parcel.m_model = name.size() < longestSmallValue ? valueOfJson(name).toString() : QString();
    if (parcel.m_model.isEmpty())
        return refuseField(u"model"_s, causes::expectAgentOrModel());
    if (parcel.onlyLoads() && isZeroTime(parcel.m_body.json(u"keep_alive")))
        return Error::of(ErrorCode::Forbidden, causes::unloadNotRelayed());
    parcel.m_body.remove(u"keep_alive");
    return parcel;
}

bool Parcel::onlyLoads() const
{
    const QLatin1StringView content = m_route.promptField == "messages"_L1 ? "messages"_L1 : "prompt"_L1;
    return m_route.protocol == Protocol::Ollama && m_route.work != Work::Describes
           && isEmptyJson(m_body.json(content)) && isEmptyJson(m_body.json(u"input"));
}

bool Parcel::hasTools() const
{
    return !isEmptyJson(m_body.json(u"tools"));
}

void Parcel::readdress(const Address &address)
{
    m_body.set(u"model", address.model);
    // A raw prompt is the client's whole template, and Ollama refuses a system prompt beside it.
    if (!address.systemPrompt.isEmpty() && !m_route.promptField.isEmpty() && m_body.json(u"raw") != "true")
        putFirst(address.systemPrompt);

    const QByteArray given = m_body.json(u"options");
    if (address.contextTokens == 0 || m_route.protocol != Protocol::Ollama
        || given.size() > longestSmallValue)
        return;
    if (OrderedObject options = OrderedObject::of(given); options.json(u"num_ctx").isEmpty()) {
        options.set(u"num_ctx", address.contextTokens);
        m_body.setJson(u"options", options.toJson());
    }
}

// What is malformed stays so, for the provider to refuse.
void Parcel::putFirst(const QString &systemPrompt)
{
    const QLatin1StringView field = m_route.promptField;
    const QByteArray given = m_body.json(field);
    const bool isList = given.startsWith('[') && !isEmptyJson(given);
    if (field == "messages"_L1) {
        if (isList)
            m_body.setJson(field,
                           withFirstItem({{u"role"_s, u"system"_s}, {u"content"_s, systemPrompt}}, given));
    } else if (isEmptyJson(given)) {
        m_body.set(field, systemPrompt);
    } else if (isList) {
        const QString text = systemPrompt + "\n\n"_L1;
        m_body.setJson(field, withFirstItem({{u"type"_s, u"text"_s}, {u"text"_s, text}}, given));
    } else if (given.startsWith('"')) {
        m_body.setJson(field, jsonOf(QString(systemPrompt + "\n\n"_L1)).chopped(1) + given.sliced(1));
    }
}

} // namespace mimamori::gateway
