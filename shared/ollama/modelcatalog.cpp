#include "ollama/modelcatalog.h"

#include "ollama/modelnames.h"
#include "protocol/address.h"
#include "protocol/causes/providers.h"
#include "protocol/json.h"

namespace mimamori {
namespace {

std::optional<QJsonObject> descriptionIn(const HttpReply &reply)
{
    const auto object = parseJsonObject(reply.body);
    return reply.status == 200 && object ? std::optional(*object) : std::nullopt;
}

bool canChat(const QJsonObject &description)
{
    // Ollama names capabilities only from 0.6.4.
    const QJsonValue capabilities = description["capabilities"_L1];
    return !capabilities.isArray() || capabilities.toArray().contains("completion"_L1);
}

} // namespace

ModelCatalog::ModelCatalog(QUrl ollama, Duration timeout)
    : m_ollama(std::move(ollama))
    , m_timeout(timeout)
    , m_send([this, client = std::make_shared<HttpClient>()](const HttpRequest &request,
                                                             const Callback<HttpReply> &done) {
        client->send(request, [this, done](const Result<HttpReply> &reply) {
            done(reply ? reply : unreachable(reply.error().why()));
        });
    })
{ }

ModelCatalog::ModelCatalog(QUrl ollama, Duration timeout, Transport transport)
    : m_ollama(std::move(ollama))
    , m_timeout(timeout)
    , m_send(std::move(transport))
{ }

void ModelCatalog::listChatModels(const Callback<QStringList> &done)
{
    const HttpRequest request{.url = withPath(m_ollama, u"/api/tags"_s), .timeout = m_timeout};
    m_send(request, [this, done](const Result<HttpReply> &reply) {
        if (!reply)
            return done(reply.error());
        const auto object = parseJsonObject(reply->body);
        if (reply->status != 200 || !object || !object->contains("models"_L1)) {
            return done(unreachable(causes::noOllamaList(m_ollama.toString(), reply->status)));
        }
        const auto readModel = [](const QJsonObject &model) {
            return Model{model["name"_L1].toString(), model["digest"_L1].toString()};
        };
        classify(readList((*object)["models"_L1], readModel), done);
    });
}

QJsonObject ModelCatalog::description(const QString &name) const
{
    const auto model = std::ranges::find(m_listed, name, &Model::name);
    return model == m_listed.end() ? QJsonObject()
                                   : m_descriptionsByDigest.value(model->digest).value_or(QJsonObject());
}

void ModelCatalog::classify(const QList<Model> &models, const Callback<QStringList> &done)
{
    const auto unseen = std::ranges::find_if(
        models, [&](const Model &model) { return !m_descriptionsByDigest.contains(model.digest); });
    if (unseen == models.end()) {
        m_listed = models;
        QStringList names;
        for (const Model &model : models) {
            if (const auto shown = m_descriptionsByDigest.value(model.digest); shown && canChat(*shown))
                names.append(model.name);
        }
        names.sort();
        return done(names);
    }

    const HttpRequest request{.url = withPath(m_ollama, u"/api/show"_s),
                              .body = toCompactJson({{u"model"_s, unseen->name}}),
                              .timeout = m_timeout};
    m_send(request, [this, models, digest = unseen->digest, done](const Result<HttpReply> &reply) {
        if (!reply)
            return done(reply.error());
        m_descriptionsByDigest.insert(digest, descriptionIn(*reply));
        // A refusal may pass, so it is remembered for this listing only.
        classify(models,
                 [this, digest, done, refused = reply->status != 200](const Result<QStringList> &names) {
                     if (refused)
                         m_descriptionsByDigest.remove(digest);
                     done(names);
                 });
    });
}

Error ModelCatalog::unreachable(const Cause &reason) const
{
    return Error::of(ErrorCode::ProviderUnreachable, causes::ollamaUnreachable(reason), m_ollama.toString());
}

Result<QString> ModelCatalog::resolve(const QString &setting, const QStringList &chatModels)
{
    if (!setting.isEmpty()) {
        for (const QString &name : chatModels) {
            if (isSameModel(name, setting))
                return name;
        }
        return Error::of(ErrorCode::ModelMissing, causes::ollamaLacksModel(setting), setting);
    }
    if (chatModels.size() == 1)
        return chatModels.first();
    if (chatModels.isEmpty())
        return Error::of(ErrorCode::NoModel, causes::ollamaHasNoModel());
    const QString choices = chatModels.join(", "_L1);
    return Error::of(ErrorCode::ModelNotChosen, causes::ollamaHasSeveral(choices), choices);
}

} // namespace mimamori
