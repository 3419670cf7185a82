#include "ollama/ollamadescription.h"

#include "protocol/json.h"

namespace mimamori {
namespace {

std::optional<int> positive(int number)
{
    return number > 0 ? std::optional(number) : std::nullopt;
}

std::optional<int> parameter(const QJsonObject &shown, QLatin1StringView name)
{
    for (const QStringList lines = shown["parameters"_L1].toString().split(u'\n');
         const QString &line : lines) {
        if (const QStringList words = line.simplified().split(u' '); words.first() == name)
            return positive(words.last().toInt());
    }
    return std::nullopt;
}

} // namespace

OllamaDescription::OllamaDescription(const QJsonObject &shown)
    : numCtx(parameter(shown, "num_ctx"_L1))
    , numPredict(parameter(shown, "num_predict"_L1))
{
    const QJsonValue info = shown["model_info"_L1];
    trainedContext =
        positive(info[info["general.architecture"_L1].toString() + ".context_length"_L1].toInt());

    // Before 0.6.4 none are named. Ollama then refuses tools itself, but would ignore an image.
    const QJsonValue named = shown["capabilities"_L1];
    callsTools = !named.isArray() || named.toArray().contains("tools"_L1);
    seesImages = named.toArray().contains("vision"_L1);
    thinks = named.toArray().contains("thinking"_L1);
    alwaysThinks = thinks && shown["details"_L1]["family"_L1].toString().remove(u'-') == "gptoss"_L1;
    isInCloud = !shown["remote_host"_L1].toString().isEmpty();
}

int OllamaDescription::capped(int contextTokens) const
{
    return std::min(contextTokens, trainedContext.value_or(contextTokens));
}

} // namespace mimamori
