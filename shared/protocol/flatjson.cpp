#include "protocol/flatjson.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace mimamori {
namespace {

/// So many fit a double exactly, so that one division gives the correctly rounded number.
constexpr qsizetype maxNumberLength = 15;

/// Each function that returns a view returns an empty one for what it does not take.
class Scanner
{
public:
    explicit Scanner(QByteArrayView bytes)
        : m_next(bytes.begin())
        , m_end(bytes.end())
    { }

    bool take(char wanted)
    {
        skipSpace();
        return takeAdjacent(wanted);
    }

    bool isAtEnd()
    {
        skipSpace();
        return m_next == m_end;
    }

    /// With its quotes.
    QByteArrayView takeString()
    {
        if (!take('"'))
            return {};
        const char *start = m_next;
        uchar allBits = 0;
        for (; m_next != m_end && *m_next != '"'; ++m_next) {
            const auto byte = static_cast<uchar>(*m_next);
            if (byte < ' ' || byte == '\\')
                return {};
            allBits |= byte;
        }
        // QString::fromUtf8() would drop a leading byte order mark.
        const QByteArrayView content(start, m_next);
        if (allBits >= 0x80 && (!content.isValidUtf8() || content.startsWith("\xEF\xBB\xBF")))
            return {};
        return takeAdjacent('"') ? QByteArrayView(start - 1, m_next) : QByteArrayView();
    }

    QByteArrayView takeValue()
    {
        skipSpace();
        switch (m_next == m_end ? '\0' : *m_next) {
        case '"':
            return takeString();
        case 't':
            return takeWord("true");
        case 'f':
            return takeWord("false");
        case 'n':
            return takeWord("null");
        default:
            return takeNumber();
        }
    }

private:
    void skipSpace()
    {
        while (m_next != m_end && (*m_next == ' ' || *m_next == '\n' || *m_next == '\r' || *m_next == '\t'))
            ++m_next;
    }

    bool takeAdjacent(char wanted)
    {
        const bool isThere = m_next != m_end && *m_next == wanted;
        m_next += isThere ? 1 : 0;
        return isThere;
    }

    bool takeDigits()
    {
        const char *start = m_next;
        while (m_next != m_end && *m_next >= '0' && *m_next <= '9')
            ++m_next;
        return m_next != start;
    }

    QByteArrayView takeWord(QByteArrayView word)
    {
        if (!QByteArrayView(m_next, m_end).startsWith(word))
            return {};
        m_next += word.size();
        return word;
    }

    QByteArrayView takeNumber()
    {
        const char *start = m_next;
        const bool isNumber = (takeAdjacent('0') || takeDigits()) && (!takeAdjacent('.') || takeDigits());
        return isNumber && m_next - start <= maxNumberLength ? QByteArrayView(start, m_next)
                                                             : QByteArrayView();
    }

    const char *m_next;
    const char *m_end;
};

QByteArrayView unquoted(QByteArrayView string)
{
    return string.sliced(1, string.size() - 2);
}

} // namespace

double FlatJsonObject::Value::toDouble() const
{
    if (!isDouble())
        return 0;
    double digits = 0;
    double divisor = 1;
    bool isInFraction = false;
    for (const char character : m_text) {
        if (character == '.') {
            isInFraction = true;
        } else {
            digits = digits * 10 + (character - '0');
            divisor *= isInFraction ? 10 : 1;
        }
    }
    return digits / divisor;
}

qint64 FlatJsonObject::Value::toInteger() const
{
    const double number = toDouble();
    return number == std::floor(number) ? static_cast<qint64>(number) : 0;
}

QString FlatJsonObject::Value::toString() const
{
    return isString() ? QString::fromUtf8(unquoted(m_text)) : QString();
}

std::optional<FlatJsonObject> FlatJsonObject::scan(QByteArrayView bytes)
{
    Scanner scanner(bytes);
    if (!scanner.take('{'))
        return std::nullopt;
    FlatJsonObject object;
    do {
        const QByteArrayView name = scanner.takeString();
        const QByteArrayView value =
            !name.isEmpty() && scanner.take(':') ? scanner.takeValue() : QByteArrayView();
        if (value.isEmpty())
            return std::nullopt;
        object.m_members.append({unquoted(name), value});
    } while (scanner.take(','));
    if (!scanner.take('}') || !scanner.isAtEnd())
        return std::nullopt;
    return object;
}

FlatJsonObject::Value FlatJsonObject::operator[](QLatin1StringView name) const
{
    // Of two equal names the last one counts.
    for (const Member &member : std::views::reverse(m_members)) {
        if (member.name.size() == name.size() && std::equal(name.begin(), name.end(), member.name.begin()))
            return Value(member.value);
    }
    return Value();
}

} // namespace mimamori
