#include "commands/spans.h"

#include <QMap>
#include <QRegularExpression>

namespace mimamori {

std::optional<Duration> parseSpan(const QString &typed)
{
    static const QRegularExpression span(uR"(^(\d+(?:\.\d+)?) ?(s|m|min|h|d|w|秒|分|時間|日)$)"_s);
    static const QMap<QChar, Duration> units{{u's', 1s},    {u'm', 1min},    {u'h', 1h},
                                             {u'd', 24h},   {u'w', 7 * 24h}, {u'秒', 1s},
                                             {u'分', 1min}, {u'時', 1h},     {u'日', 24h}};
    const auto match = span.match(typed.normalized(QString::NormalizationForm_KC).trimmed().toLower());
    if (!match.hasMatch())
        return std::nullopt;
    return fromSeconds(match.captured(1).toDouble() * toSeconds(units.value(match.captured(2).front())));
}

} // namespace mimamori
