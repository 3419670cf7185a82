#include "providers/dialect.h"

#include <QJsonArray>

namespace mimamori {

QJsonObject samplingFields(const Sampling &sampling)
{
    QJsonObject fields;
    insertIfSet(fields, "temperature"_L1, sampling.temperature);
    insertIfSet(fields, "top_p"_L1, sampling.topP);
    insertIfSet(fields, "seed"_L1, sampling.seed);
    insertIfSet(fields, "presence_penalty"_L1, sampling.presencePenalty);
    insertIfSet(fields, "frequency_penalty"_L1, sampling.frequencyPenalty);
    if (!sampling.stop.isEmpty())
        fields.insert("stop"_L1, QJsonArray::fromStringList(sampling.stop));
    return fields;
}

QJsonArray functionTools(const QList<ToolSpec> &tools)
{
    QJsonArray encoded;
    for (const ToolSpec &tool : tools) {
        const QJsonObject function{
            {u"name"_s, tool.name}, {u"description"_s, tool.description}, {u"parameters"_s, tool.schema}};
        encoded.append(QJsonObject{{u"type"_s, u"function"_s}, {u"function"_s, function}});
    }
    return encoded;
}

QString resultText(const ToolResult &result)
{
    return result.isError ? "Error: "_L1 + result.text : result.text;
}

} // namespace mimamori
