#include "protocol/jsonwriter.h"

#include "protocol/json.h"

#include <algorithm>
#include <charconv>

namespace mimamori {
namespace {

bool needsJsonEscape(char byte)
{
    return byte == '"' || byte == '\\' || static_cast<uchar>(byte) < 0x20;
}

} // namespace

void JsonWriter::value(qint64 number)
{
    std::array<char, 24> digits{};
    literal({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
}

void JsonWriter::value(Duration duration)
{
    if (duration % 1s == 0s)
        value(qint64{duration / 1s});
    else
        literal(QByteArray::number(toSeconds(duration), 'f', 3));
}

void JsonWriter::value(Timestamp time)
{
    QByteArray text;
    appendRfc3339(text, time);
    value(QLatin1StringView(text));
}

void JsonWriter::value(const QUuid &id)
{
    value(QLatin1StringView(id.toByteArray(QUuid::WithoutBraces)));
}

void JsonWriter::value(QLatin1StringView plainAscii)
{
    open('"');
    append({plainAscii.data(), plainAscii.size()});
    close('"');
}

void JsonWriter::value(const QString &text)
{
    if (text.isEmpty())
        return value(nullptr);
    const QByteArray utf8 = text.toUtf8();
    open('"');
    if (std::ranges::none_of(utf8, needsJsonEscape)) {
        append(utf8);
    } else {
        for (const char byte : utf8)
            append(needsJsonEscape(byte) ? "\\u00" + QByteArray(1, byte).toHex() : QByteArray(1, byte));
    }
    close('"');
}

void JsonWriter::value(const QJsonObject &object)
{
    literal(toCompactJson(object));
}

void JsonWriter::value(const Cause &cause)
{
    cause.code().isEmpty() ? value(nullptr) : value(cause.toJson().toObject());
}

void JsonWriter::key(QByteArrayView name)
{
    open('"');
    append(name);
    append("\":");
}

QByteArray JsonWriter::take()
{
    m_bytes.truncate(std::exchange(m_size, 0));
    return std::exchange(m_bytes, {});
}

void JsonWriter::append(QByteArrayView bytes)
{
    if (m_size + bytes.size() > m_bytes.size())
        m_bytes.resize(2 * (m_size + bytes.size()));
    std::ranges::copy(bytes, m_bytes.data() + m_size);
    m_size += bytes.size();
}

void JsonWriter::separate()
{
    if (m_needsComma)
        append(",");
}

void JsonWriter::open(char bracket)
{
    separate();
    append({&bracket, 1});
    m_needsComma = false;
}

void JsonWriter::close(char bracket)
{
    append({&bracket, 1});
    m_needsComma = true;
}

void JsonWriter::literal(QByteArrayView text)
{
    separate();
    append(text);
    m_needsComma = true;
}

} // namespace mimamori
