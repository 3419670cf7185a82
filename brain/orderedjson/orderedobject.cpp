#include "orderedjson/orderedobject.h"

#include "protocol/causes/requests.h"
#include "protocol/json.h"

#include <QJsonDocument>

#include <nlohmann/json.hpp>

namespace mimamori {
namespace {

/// Writes out each value just below the top. ordered_json would do, but that it takes quadratic time over an
/// object's keys and rounds long numbers.
class Splitter final : public nlohmann::json_sax<nlohmann::json>
{
public:
    bool null() override { return add("null"); }
    bool boolean(bool value) override { return add(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return add(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(std::to_string(value)); }
    bool number_float(number_float_t, const string_t &written) override
    {
        // The lexer puts the locale's decimal point there.
        return add(QByteArray::fromStdString(written).replace(',', '.'));
    }
    bool string(string_t &value) override { return add(nlohmann::json(std::move(value)).dump()); }
    bool binary(binary_t &) override { return false; }
    bool start_object(std::size_t) override { return open('{'); }
    bool end_object() override { return close('}'); }
    bool start_array(std::size_t) override { return open('['); }
    bool end_array() override { return close(']'); }

    bool key(string_t &name) override
    {
        if (m_depth > 1)
            add(nlohmann::json(std::move(name)).dump() + ':');
        else
            m_key = QString::fromStdString(name);
        return true;
    }

    bool parse_error(std::size_t position, const std::string &, const nlohmann::json::exception &) override
    {
        faultPosition = position;
        return false;
    }

    QList<OrderedObject::Member> parts;
    char bracket = 0;
    std::size_t faultPosition = 0;

private:
    bool add(QByteArrayView json)
    {
        if (m_depth == 1) {
            parts.append({m_key, json.toByteArray()});
        } else if (m_depth > 1) {
            QByteArray &part = parts.last().json;
            const bool isFirst = part.back() == '{' || part.back() == '[' || part.back() == ':';
            part.append(isFirst ? "" : ",").append(json);
        }
        return true;
    }

    bool open(char opening)
    {
        bracket = m_depth == 0 ? opening : bracket;
        add({&opening, 1});
        ++m_depth;
        return true;
    }

    bool close(char closing)
    {
        if (m_depth-- > 1)
            parts.last().json.append(closing);
        return true;
    }

    int m_depth = 0;
    QString m_key;
};

} // namespace

OrderedObject::OrderedObject(const QJsonObject &object)
{
    for (auto member = object.begin(); member != object.end(); ++member)
        members.append({member.key(), jsonOf(member.value())});
}

Result<OrderedObject> OrderedObject::parse(const QByteArray &json)
{
    Splitter splitter;
    if (nlohmann::json::sax_parse(json.begin(), json.end(), &splitter) && splitter.bracket == '{') {
        OrderedObject object;
        object.members = std::move(splitter.parts);
        return object;
    }
    // The library's own message quotes the text.
    const auto asQtReadsIt = parseJsonObject(json);
    return asQtReadsIt ? Error::of(ErrorCode::InvalidJson, causes::jsonUnsound(splitter.faultPosition))
                       : asQtReadsIt.error();
}

OrderedObject OrderedObject::of(const QByteArray &json)
{
    auto object = json.isEmpty() ? OrderedObject() : parse(json);
    return object ? std::move(*object) : OrderedObject();
}

QByteArray OrderedObject::json(QAnyStringView key) const
{
    const auto found =
        std::find_if(members.rbegin(), members.rend(), [&](const Member &each) { return each.key == key; });
    return found == members.rend() ? QByteArray() : found->json;
}

QJsonValue OrderedObject::value(QAnyStringView key) const
{
    return valueOfJson(json(key));
}

QByteArray OrderedObject::toJson() const
{
    QByteArrayList pieces{"{"_ba};
    for (const Member &member : members)
        pieces << (pieces.size() > 1 ? "," : "") + jsonOf(member.key) + ':' << member.json;
    return (pieces << "}"_ba).join();
}

void OrderedObject::setJson(QAnyStringView key, const QByteArray &json)
{
    bool isThere = false;
    for (Member &member : members) {
        if (member.key == key) {
            member.json = json;
            isThere = true;
        }
    }
    if (!isThere)
        members.append({key.toString(), json});
}

void OrderedObject::set(QAnyStringView key, const QJsonValue &value)
{
    setJson(key, jsonOf(value));
}

void OrderedObject::remove(QAnyStringView key)
{
    members.removeIf([&](const Member &member) { return member.key == key; });
}

QByteArrayList itemsOfJsonArray(const QByteArray &json)
{
    Splitter splitter;
    QByteArrayList items;
    if (nlohmann::json::sax_parse(json.begin(), json.end(), &splitter) && splitter.bracket == '[') {
        for (const OrderedObject::Member &part : std::as_const(splitter.parts))
            items.append(part.json);
    }
    return items;
}

QByteArray jsonArrayOf(const QByteArrayList &items)
{
    return '[' + items.join(',') + ']';
}

// Both go through an array, since a document cannot be a lone value.

QByteArray jsonOf(const QJsonValue &value)
{
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QJsonValue valueOfJson(const QByteArray &json)
{
    const QJsonArray values = QJsonDocument::fromJson('[' + json + ']').array();
    return values.size() == 1 ? values.first() : QJsonValue(QJsonValue::Undefined);
}

} // namespace mimamori
