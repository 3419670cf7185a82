#include "protocol/time.h"

#include <algorithm>
#include <array>
#include <cmath>

// Every heartbeat parses a time and every status row prints several. QDateTime takes microseconds for each.

namespace mimamori {
namespace {

namespace chrono = std::chrono;

void writeDigits(char *&out, qint64 value, int width, char separator)
{
    out += width;
    for (char *digit = out; width-- > 0; value /= 10)
        *--digit = static_cast<char>('0' + value % 10);
    *out++ = separator;
}

bool isDigit(QChar character)
{
    return character >= u'0' && character <= u'9';
}

/// In a shape, "9" stands for any digit and "?" for any character.
bool startsWithShape(QStringView text, QStringView shape)
{
    return text.size() >= shape.size()
           && std::equal(shape.begin(), shape.end(), text.begin(), [](QChar wanted, QChar found) {
                  return wanted == u'9' ? isDigit(found) : wanted == u'?' || wanted == found;
              });
}

int numberAt(QStringView text, qsizetype position, qsizetype length)
{
    int number = 0;
    for (const QChar digit : text.sliced(position, length))
        number = number * 10 + (digit.unicode() - u'0');
    return number;
}

Duration takeFraction(QStringView &text)
{
    if (!startsWithShape(text, u".9"))
        return 0ms;
    Duration fraction = 0ms;
    text = text.sliced(1);
    for (Duration place = 100ms; startsWithShape(text, u"9"); place /= 10, text = text.sliced(1))
        fraction += place * numberAt(text, 0, 1);
    return fraction;
}

std::optional<chrono::minutes> parseOffset(QStringView text)
{
    if (text == u"Z" || text == u"z")
        return 0min;
    // Beside RFC 3339's own form, those of strftime's %z and of PostgreSQL.
    const auto hasShape = [text](QStringView shape) {
        return text.size() == shape.size() && startsWithShape(text, shape);
    };
    if (!(hasShape(u"?99:99") || hasShape(u"?9999") || hasShape(u"?99"))
        || !QStringView(u"+-").contains(text[0]))
        return std::nullopt;
    const chrono::hours hours{numberAt(text, 1, 2)};
    const chrono::minutes minutes{text.size() > 3 ? numberAt(text, text.size() - 2, 2) : 0};
    if (hours > 23h || minutes > 59min)
        return std::nullopt;
    return text.front() == u'-' ? -(hours + minutes) : hours + minutes;
}

} // namespace

void appendRfc3339(QByteArray &out, Timestamp time)
{
    const auto day = chrono::floor<chrono::days>(time);
    const chrono::year_month_day date{day};
    const chrono::hh_mm_ss clock{time - day};
    std::array<char, 24> text{};
    char *next = text.data();
    writeDigits(next, static_cast<int>(date.year()), 4, '-');
    writeDigits(next, static_cast<unsigned>(date.month()), 2, '-');
    writeDigits(next, static_cast<unsigned>(date.day()), 2, 'T');
    writeDigits(next, clock.hours().count(), 2, ':');
    writeDigits(next, clock.minutes().count(), 2, ':');
    writeDigits(next, clock.seconds().count(), 2, '.');
    writeDigits(next, clock.subseconds().count(), 3, 'Z');
    out.append(text.data(), text.size());
}

QString toRfc3339(Timestamp time)
{
    QByteArray text;
    appendRfc3339(text, time);
    return QString::fromLatin1(text);
}

QString toCompactString(Timestamp time)
{
    return toRfc3339(time).section(u'.', 0, 0).remove(u'-').remove(u':') + u'Z';
}

std::optional<Timestamp> parseRfc3339(QStringView text)
{
    constexpr QStringView shape = u"9999-99-99?99:99:99";
    if (!startsWithShape(text, shape) || !QStringView(u"Tt ").contains(text[10]))
        return std::nullopt;

    const auto date = chrono::year{numberAt(text, 0, 4)} / numberAt(text, 5, 2) / numberAt(text, 8, 2);
    const chrono::hours hours{numberAt(text, 11, 2)};
    const chrono::minutes minutes{numberAt(text, 14, 2)};
    const chrono::seconds seconds{numberAt(text, 17, 2)};
    QStringView rest = text.sliced(shape.size());
    const Duration fraction = takeFraction(rest);
    const auto offset = parseOffset(rest);
    if (!date.ok() || hours > 23h || minutes > 59min || seconds > 60s || !offset)
        return std::nullopt;

    const Timestamp time = chrono::sys_days{date} + hours + minutes + seconds + fraction - *offset;
    const bool hasFourDigitYear =
        time >= chrono::sys_days{0y / 1 / 1} && time < chrono::sys_days{10000y / 1 / 1};
    return hasFourDigitYear ? std::optional(time) : std::nullopt;
}

Duration fromSeconds(double seconds)
{
    constexpr double limit = 1000.0 * 365 * 24 * 3600;
    return Duration{std::llround(std::clamp(seconds, -limit, limit) * 1000)};
}

double toSeconds(Duration duration)
{
    return chrono::duration<double>(duration).count();
}

} // namespace mimamori
