#include "providers/toolarguments.h"

#include "orderedjson/orderedobject.h"

namespace mimamori {

QJsonValue parseToolArguments(const QString &text)
{
    if (text.trimmed().isEmpty())
        return QJsonObject();
    const QJsonValue value = valueOfJson(text.toUtf8());
    return value.isUndefined() ? text : value;
}

QString toolArgumentsText(const QJsonValue &arguments)
{
    if (arguments.isString() || arguments.isNull() || arguments.isUndefined())
        return arguments.toString();
    return QString::fromUtf8(jsonOf(arguments));
}

} // namespace mimamori
