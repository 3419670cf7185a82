#include "providers/closedschema.h"

#include "orderedjson/orderedobject.h"

#include <QJsonArray>

namespace mimamori {

QByteArray closedSchema(const QByteArray &schema)
{
    // Under other keywords, such as "const", what looks like a schema is data.
    static const QStringList withSchemas{u"items"_s, u"prefixItems"_s, u"anyOf"_s, u"allOf"_s, u"oneOf"_s};
    static const QStringList withNamedSchemas{u"properties"_s, u"$defs"_s, u"definitions"_s};

    if (schema.startsWith('[')) {
        QByteArrayList items = itemsOfJsonArray(schema);
        std::ranges::transform(items, items.begin(), closedSchema);
        return jsonArrayOf(items);
    }
    OrderedObject object = OrderedObject::of(schema);
    if (object.members.isEmpty())
        return schema;
    for (auto &[key, json] : object.members) {
        if (withSchemas.contains(key)) {
            json = closedSchema(json);
        } else if (withNamedSchemas.contains(key)) {
            OrderedObject named = OrderedObject::of(json);
            for (OrderedObject::Member &member : named.members)
                member.json = closedSchema(member.json);
            json = named.toJson();
        }
    }
    const QJsonValue type = object.value(u"type");
    const bool isObject = type == "object"_L1 || type.toArray().contains("object"_L1);
    if (isObject && object.json(u"additionalProperties").isEmpty())
        object.set(u"additionalProperties", false);
    return object.toJson();
}

} // namespace mimamori
