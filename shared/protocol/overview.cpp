#include "protocol/overview.h"

#include "protocol/json.h"
#include "protocol/jsonwriter.h"

namespace mimamori {

Result<Overview> parseOverview(const QJsonObject &object)
{
    const QJsonValue service = object["service"_L1];
    if (!service.isObject())
        return Error{ErrorCode::BadReply, u"The answer is not an overview from mimamori-web."_s};
    const QJsonValue statusError = object["status_error"_L1];
    const QJsonValue modelsError = object["models_error"_L1];
    const QJsonValue modelsGap = object["models_gap"_L1];
    return Overview{
        .service = {.state = readEnum(service["state"_L1], ServiceState::Unavailable),
                    .backend = service["backend"_L1].toString(),
                    .detail = service["detail"_L1].toString(),
                    .crashed = service["crashed"_L1].toBool(),
                    .exitCode = readInt(service["exit_code"_L1]),
                    .log = service["log"_L1].toString(),
                    .retrying = service["retrying"_L1].toBool()},
        .status = statusError.isObject() ? errorFromJson(statusError.toObject())
                                         : parseStatus(object["status"_L1].toObject()),
        .canOperate = object["can_operate"_L1].toBool(),
        .models = modelsError.isObject()
                      ? errorFromJson(modelsError.toObject())
                      : Result<QList<ModelStatus>>(readList(object["models"_L1], modelStatusFromJson)),
        .generatedAt = readTimestamp(object["generated_at"_L1]),
        .modelsGap = modelsGap.isObject() ? std::optional(errorFromJson(modelsGap.toObject())) : std::nullopt,
    };
}

QByteArray serialize(const Overview &overview)
{
    JsonWriter json;
    json.value([&] {
        json.field("service", [&] {
            json.field("state", overview.service.state);
            json.field("backend", overview.service.backend);
            json.field("detail", overview.service.detail);
            json.field("crashed", overview.service.crashed);
            json.field("exit_code", overview.service.exitCode);
            json.field("log", overview.service.log);
            json.field("retrying", overview.service.retrying);
        });
        if (overview.status) {
            json.field("status", [&] { writeFields(json, *overview.status); });
            json.field("status_error", nullptr);
        } else {
            json.field("status", nullptr);
            json.field("status_error", toJson(overview.status.error()));
        }
        if (overview.models) {
            json.list("models", *overview.models,
                      [&](const ModelStatus &model) { writeFields(json, model); });
            json.field("models_error", nullptr);
        } else {
            json.field("models", nullptr);
            json.field("models_error", toJson(overview.models.error()));
        }
        if (overview.modelsGap)
            json.field("models_gap", toJson(*overview.modelsGap));
        else
            json.field("models_gap", nullptr);
        json.field("generated_at", overview.generatedAt);
        json.field("can_operate", overview.canOperate);
    });
    return json.take();
}

} // namespace mimamori
