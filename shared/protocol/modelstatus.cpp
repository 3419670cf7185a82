#include "protocol/modelstatus.h"

#include "protocol/json.h"
#include "protocol/jsonwriter.h"

namespace mimamori {

ModelState ModelStatus::state() const
{
    if (!loaded)
        return loading ? ModelState::Loading : ModelState::NotLoaded;
    if (stillLoaded)
        return ModelState::StillLoaded;
    return unloading ? ModelState::Unloading : ModelState::Loaded;
}

ModelStatus modelStatusFromJson(const QJsonObject &object)
{
    return {.name = object["name"_L1].toString(),
            .usedByBrain = object["used_by_brain"_L1].toBool(),
            .loaded = object["loaded"_L1].toBool(),
            .size = readByteCount(object["size"_L1]),
            .sizeVram = readByteCount(object["size_vram"_L1]),
            .expiresAt = readTimestamp(object["expires_at"_L1]),
            .unloading = object["unloading"_L1].toBool(),
            .stillLoaded = object["still_loaded"_L1].toBool(),
            .provider = object["provider"_L1].toString(),
            .loading = object["loading"_L1].toBool(),
            .usesGpu = object["uses_gpu"_L1].toBool(true)};
}

void writeFields(JsonWriter &json, const ModelStatus &model)
{
    json.field("name", model.name);
    json.field("used_by_brain", model.usedByBrain);
    json.field("loaded", model.loaded);
    json.field("size", model.size);
    json.field("size_vram", model.sizeVram);
    json.field("expires_at", model.expiresAt);
    json.field("unloading", model.unloading);
    json.field("still_loaded", model.stillLoaded);
    json.field("provider", model.provider);
    json.field("loading", model.loading);
    json.field("uses_gpu", model.usesGpu);
}

std::optional<qint64> readByteCount(const QJsonValue &value)
{
    const qint64 count = value.toInteger(-1);
    return count < 0 ? std::nullopt : std::optional(count);
}

} // namespace mimamori
