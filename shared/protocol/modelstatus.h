#pragma once

#include "protocol/time.h"
#include "protocol/wirenames.h"

#include <QJsonObject>

namespace mimamori {

class JsonWriter;

enum class ModelState { NotLoaded, Loaded, Unloading, StillLoaded, Loading };
constexpr auto wireNames(ModelState)
{
    return std::array{"not_loaded", "loaded", "unloading", "still_loaded", "loading"};
}

/// What Ollama says of a model, and how far an unload of it has come.
struct ModelStatus
{
    QString name;
    bool usedByBrain = false;
    bool loaded = false;
    std::optional<qint64> size;         ///< Bytes in memory while it is loaded, otherwise on disk.
    std::optional<qint64> sizeVram;     ///< The part of the size that is on the GPU.
    std::optional<Timestamp> expiresAt; ///< In the past during an answer; centuries ahead for "never".
    bool unloading = false;             ///< Ollama has taken an unload, and still lists the model.
    bool stillLoaded = false;           ///< It has gone on listing it for too long. Never with `unloading`.
    QString provider;                   ///< Whose Ollama lists it. Empty for the main one.
    bool loading = false;               ///< A question of the Brain's waits for it, and it is not loaded yet.
    bool usesGpu = true;                ///< Its Ollama is one that a reservation empties.

    bool operator==(const ModelStatus &) const = default;
    [[nodiscard]] ModelState state() const;
};

[[nodiscard]] ModelStatus modelStatusFromJson(const QJsonObject &object);
void writeFields(JsonWriter &json, const ModelStatus &model);

/// Nothing for what is not a whole number, or is negative.
[[nodiscard]] std::optional<qint64> readByteCount(const QJsonValue &value);

} // namespace mimamori
