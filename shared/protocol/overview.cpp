#include "protocol/overview.h"

#include "protocol/json.h"
#include "protocol/jsonwriter.h"

#include <QJsonArray>

namespace mimamori {
namespace {

Result<QList<ModelStatus>> readModels(const QJsonObject &object)
{
    if (const QJsonValue error = object["models_error"_L1]; error.isObject())
        return errorFromJson(error.toObject());
    return readList(object["models"_L1], modelStatusFromJson);
}

void writeModels(JsonWriter &json, const Result<QList<ModelStatus>> &models)
{
    if (models) {
        json.list("models", *models, [&](const ModelStatus &model) { writeFields(json, model); });
        json.field("models_error", nullptr);
    } else {
        json.field("models", nullptr);
        json.field("models_error", toJson(models.error()));
    }
}

OtherOllama otherOllamaFromJson(const QJsonObject &object)
{
    OtherOllama other{.models = readModels(object)};
    for (const QJsonArray providers = object["providers"_L1].toArray(); const QJsonValue name : providers)
        other.providers << name.toString();
    return other;
}

std::optional<GpuReservation> reservationFromJson(const QJsonValue &value)
{
    return value.isObject() ? std::optional(GpuReservation{readTimestamp(value["until"_L1])}) : std::nullopt;
}

GpuCard cardFromJson(const QJsonObject &object)
{
    return {object["name"_L1].toString(), readByteCount(object["used"_L1]),
            readByteCount(object["total"_L1])};
}

void writeGpu(JsonWriter &json, const Overview &overview)
{
    if (overview.gpuReservation)
        json.field("gpu_reservation", [&] { json.field("until", overview.gpuReservation->until); });
    else
        json.field("gpu_reservation", nullptr);
    json.list("gpu_cards", overview.gpuCards, [&](const GpuCard &card) {
        json.field("name", card.name);
        json.field("used", card.used);
        json.field("total", card.total);
    });
}

} // namespace

QList<ModelStatus> Overview::allModels() const
{
    QList<ModelStatus> all = models ? *models : QList<ModelStatus>();
    for (const OtherOllama &other : otherOllamas) {
        if (other.models)
            all += *other.models;
    }
    return all;
}

QList<Error> Overview::modelErrors() const
{
    QList<Error> errors;
    if (!models)
        errors << models.error();
    for (const OtherOllama &other : otherOllamas) {
        if (!other.models)
            errors << other.models.error();
    }
    return errors;
}

Result<Overview> parseOverview(const QJsonObject &object)
{
    const QJsonValue service = object["service"_L1];
    if (!service.isObject())
        return Error{ErrorCode::BadReply, u"The answer is not an overview from mimamori-web."_s};
    const QJsonValue statusError = object["status_error"_L1];
    return Overview{
        .service = {.state = readEnum(service["state"_L1], ServiceState::Unavailable),
                    .backend = service["backend"_L1].toString(),
                    .detail = Cause::fromJson(service["why"_L1], service["detail"_L1].toString()),
                    .crashed = service["crashed"_L1].toBool(),
                    .exitCode = readInt(service["exit_code"_L1]),
                    .log = service["log"_L1].toString(),
                    .retrying = service["retrying"_L1].toBool(),
                    .killAt = readTimestamp(service["kill_at"_L1])},
        .status = statusError.isObject() ? errorFromJson(statusError.toObject())
                                         : parseStatus(object["status"_L1].toObject()),
        .canOperate = object["can_operate"_L1].toBool(),
        .models = readModels(object),
        .generatedAt = readTimestamp(object["generated_at"_L1]),
        .otherOllamas = readList(object["other_ollamas"_L1], otherOllamaFromJson),
        .monitorOnly = object["monitor_only"_L1].toBool(),
        .gpuReservation = reservationFromJson(object["gpu_reservation"_L1]),
        .gpuCards = readList(object["gpu_cards"_L1], cardFromJson),
        .installedModels = object["installed_models"_L1].toVariant().toStringList(),
    };
}

QByteArray serialize(const Overview &overview)
{
    JsonWriter json;
    json.value([&] {
        json.field("service", [&] {
            json.field("state", overview.service.state);
            json.field("backend", overview.service.backend);
            json.field("detail", overview.service.detail.english());
            json.field("why", overview.service.detail);
            json.field("crashed", overview.service.crashed);
            json.field("exit_code", overview.service.exitCode);
            json.field("log", overview.service.log);
            json.field("retrying", overview.service.retrying);
            json.field("kill_at", overview.service.killAt);
        });
        if (overview.status) {
            json.field("status", [&] { writeFields(json, *overview.status); });
            json.field("status_error", nullptr);
        } else {
            json.field("status", nullptr);
            json.field("status_error", toJson(overview.status.error()));
        }
        writeModels(json, overview.models);
        json.list("other_ollamas", overview.otherOllamas, [&](const OtherOllama &other) {
            json.field("providers", other.providers);
            writeModels(json, other.models);
        });
        json.field("generated_at", overview.generatedAt);
        json.field("can_operate", overview.canOperate);
        json.field("monitor_only", overview.monitorOnly);
        writeGpu(json, overview);
        json.field("installed_models", overview.installedModels);
    });
    return json.take();
}

} // namespace mimamori
