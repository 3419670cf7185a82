#include "protocol/requestlimits.h"

#include "protocol/causes/requests.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mimamori {

Result<> checkJsonExtent(QByteArrayView json)
{
    qsizetype values = 0;
    qsizetype depth = 0;
    bool isInString = false;
    for (qsizetype index = 0; index < json.size(); ++index) {
        const char byte = json[index];
        if (byte == '"') {
            isInString = !isInString;
        } else if (isInString) {
            index += byte == '\\' ? 1 : 0;
        } else if (byte == ']' || byte == '}') {
            --depth;
        } else if (byte == '[' || byte == '{' || byte == ',') {
            if (byte != ',' && ++depth > deepestJson)
                return Error::of(ErrorCode::BodyTooLarge, causes::nestedTooDeeply(deepestJson));
            if (++values > mostJsonValues)
                return Error::of(ErrorCode::BodyTooLarge, causes::tooManyValues(mostJsonValues));
        }
    }
    return {};
}

Result<> checkCount(const QJsonObject &object, QLatin1StringView field, qsizetype most)
{
    return object[field].toArray().size() > most ? refuseField(field, causes::expectAtMost(most))
                                                 : Result<>();
}

} // namespace mimamori
