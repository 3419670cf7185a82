#include "ollama/ollamaclient.h"

#include "protocol/address.h"
#include "protocol/causes/providers.h"
#include "protocol/json.h"

namespace mimamori {
namespace {

// Ollama holds an unload back while it loads the model.
constexpr Duration unloadTimeout = 10s;

std::optional<Timestamp> readExpiry(const QJsonValue &value)
{
    // Go writes a time that was never set as the year 1.
    const auto time = readTimestamp(value);
    return time > Timestamp{} ? time : std::nullopt;
}

} // namespace

OllamaClient::OllamaClient(QUrl url)
    : m_url(std::move(url))
{ }

void OllamaClient::listLoaded(const Callback<Listing> &done)
{
    list(u"/api/ps"_s, true, done);
}

void OllamaClient::listInstalled(const Callback<Listing> &done)
{
    list(u"/api/tags"_s, false, done);
}

void OllamaClient::requestUnload(const QString &model, const Callback<> &done)
{
    const HttpRequest request{.url = withPath(m_url, u"/api/generate"_s),
                              .body = toCompactJson({{u"model"_s, model}, {u"keep_alive"_s, 0}}),
                              .timeout = unloadTimeout};
    m_client.send(request, [this, model, done](const Result<HttpReply> &reply) {
        if (!reply)
            return done(unreachable(reply.error().why()));
        if (reply->status == 200)
            return done({});
        const auto refusal = parseJsonObject(reply->body);
        done(Error{.code = ErrorCode::UnloadRefused,
                   .message = u"Ollama refused to unload %1, with status %2 and \"%3\". Wait until the model "
                              "unloads by itself, or restart Ollama."_s.arg(
                                  model, QString::number(reply->status),
                                  refusal ? (*refusal)["error"_L1].toString() : QString()),
                   .subject = model});
    });
}

void OllamaClient::list(const QString &path, bool areLoaded, const Callback<Listing> &done)
{
    const auto readModel = [areLoaded](const QJsonObject &model) {
        return ListedModel{{.name = model["name"_L1].toString(),
                            .loaded = areLoaded,
                            .size = readByteCount(model["size"_L1]),
                            .sizeVram = readByteCount(model["size_vram"_L1]),
                            .expiresAt = readExpiry(model["expires_at"_L1])},
                           model["digest"_L1].toString()};
    };
    const HttpRequest request{.url = withPath(m_url, path), .timeout = listTimeout};
    m_client.send(request, [this, readModel, done](const Result<HttpReply> &reply) {
        if (!reply)
            return done(unreachable(reply.error().why()));
        const auto object = parseJsonObject(reply->body);
        const QJsonValue models = object ? (*object)["models"_L1] : QJsonValue(QJsonValue::Undefined);
        const Listing listing = readList(models, readModel);
        const bool areNamed = std::ranges::none_of(
            listing, [](const ListedModel &model) { return model.status.name.isEmpty(); });
        // Go writes an empty list as null unless it is told otherwise.
        if (reply->status == 200 && (models.isArray() || models.isNull()) && areNamed)
            return done(listing);
        done(unreachable(causes::noOllamaList(m_url.toDisplayString(), reply->status)));
    });
}

Error OllamaClient::unreachable(const Cause &reason) const
{
    return Error::of(ErrorCode::ProviderUnreachable, causes::ollamaUnreachable(reason),
                     m_url.toDisplayString());
}

} // namespace mimamori
