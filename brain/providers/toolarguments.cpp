#include "providers/toolarguments.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mimamori {

QJsonValue parseToolArguments(const QString &text)
{
    if (text.trimmed().isEmpty())
        return QJsonObject();
    // In an array, since a document cannot be a lone value.
    const QJsonArray values = QJsonDocument::fromJson('[' + text.toUtf8() + ']').array();
    return values.size() == 1 ? values.first() : text;
}

QString toolArgumentsText(const QJsonValue &arguments)
{
    if (arguments.isString() || arguments.isNull() || arguments.isUndefined())
        return arguments.toString();
    return QString::fromUtf8(
        QJsonDocument(QJsonArray{arguments}).toJson(QJsonDocument::Compact).sliced(1).chopped(1));
}

} // namespace mimamori
