#include "ollama/modelcatalog.h"
#include "ollama/modelnames.h"
#include "protocol/json.h"
#include "providers/surveyor.h"

#include <QDeadlineTimer>
#include <QVersionNumber>

namespace mimamori {
namespace {

class OllamaSurveyor : public Surveyor
{
public:
    OllamaSurveyor(Endpoint endpoint, QString model, Duration timeout)
        : m_endpoint(std::move(endpoint))
        , m_setting(std::move(model))
        , m_timeout(timeout)
        , m_catalog(m_endpoint.rootUrl(), timeout, std::bind_front(&OllamaSurveyor::fetch, this))
    { }

    void survey(const Callback<ModelFacts> &done) override
    {
        m_catalog.listChatModels([this, done](const Result<QStringList> &models) {
            const auto model = models ? ModelCatalog::resolve(m_setting, *models) : models.error();
            if (!model)
                return done(model.error());
            const HttpRequest loaded{.url = m_endpoint.rootUrl(u"/api/ps"_s), .timeout = m_timeout};
            fetch(loaded, [this, done, name = *model](const Result<HttpReply> &reply) {
                if (const auto list = reply ? parseJsonObject(reply->body) : reply.error())
                    noteLoaded(name, (*list)["models"_L1].toArray());
                checkVersion([this, done, name] { done(factsOf(name)); });
            });
        });
    }

private:
    void fetch(const HttpRequest &request, const Callback<HttpReply> &done)
    {
        // With its cloud off, Ollama lists a cloud model and refuses to describe it. That is no matter of
        // keys.
        const bool isOfOneModel = request.body.has_value();
        m_endpoint.fetch(request, &m_context, [this, done, isOfOneModel](const Result<HttpReply> &reply) {
            const bool isKeptOut = reply && !isOfOneModel && (reply->status == 401 || reply->status == 403);
            done(isKeptOut ? m_endpoint.refusal(*reply) : reply);
        });
    }

    void checkVersion(const std::function<void()> &done)
    {
        if (!m_nextVersionCheck.hasExpired())
            return done();
        const HttpRequest request{.url = m_endpoint.rootUrl(u"/api/version"_s), .timeout = m_timeout};
        fetch(request, [this, done](const Result<HttpReply> &reply) {
            if (const auto object = reply ? parseJsonObject(reply->body) : reply.error())
                m_version = QVersionNumber::fromString((*object)["version"_L1].toString());
            m_nextVersionCheck.setRemainingTime(1min);
            done();
        });
    }

    void noteLoaded(const QString &name, const QJsonArray &loaded)
    {
        for (const QJsonValue entry : loaded) {
            const int size = entry["context_length"_L1].toInt();
            if (isSameModel(entry["name"_L1].toString(), name))
                m_loadedContexts.insert(name, size > 0 ? size : OllamaDescription::leastDefaultContext);
        }
    }

    [[nodiscard]] ModelFacts factsOf(const QString &name) const
    {
        const OllamaDescription description(m_catalog.description(name));
        ModelFacts facts = factsOfOllamaModel(m_setting.isEmpty() ? name : m_setting, description);
        facts.canStopAtContextEnd =
            m_version >= QVersionNumber(0, 12, 5) && m_version < QVersionNumber(0, 30);
        int &context = facts.capabilities.contextTokens;
        if (m_endpoint.settings.contextTokens > 0)
            context = description.capped(m_endpoint.settings.contextTokens);
        else if (!description.numCtx && m_loadedContexts.contains(name))
            context = description.capped(m_loadedContexts.value(name));
        else
            facts.isContextGuessed = !description.numCtx;
        facts.answerLimit = description.numPredict.value_or(context);
        // Too high a guess costs a refused request. Too low a one would cost a session its history.
        if (facts.isContextGuessed)
            context = description.trainedContext.value_or(context);
        return facts;
    }

    Endpoint m_endpoint;
    QString m_setting;
    Duration m_timeout;
    ModelCatalog m_catalog;
    QHash<QString, int> m_loadedContexts; ///< As last seen, which outlasts an unload.
    QVersionNumber m_version;
    QDeadlineTimer m_nextVersionCheck;
    QObject m_context;
};

} // namespace

ModelFacts factsOfOllamaModel(const QString &model, const OllamaDescription &description)
{
    const int context =
        description.capped(description.numCtx.value_or(OllamaDescription::leastDefaultContext));
    return {.model = model,
            .capabilities = {.toolCalling = description.callsTools,
                             .parallelToolCalls = description.callsTools,
                             .vision = description.seesImages,
                             .structuredOutput = !description.isInCloud,
                             .streaming = true,
                             .contextTokens = context,
                             .thinking = description.thinks},
            .answerLimit = description.numPredict.value_or(context),
            .thinkSwitch = description.alwaysThinks ? ThinkSwitch::LevelsOnly : ThinkSwitch::Usual,
            .isOllama = true};
}

std::unique_ptr<Surveyor> makeOllamaSurveyor(const Endpoint &endpoint, const QString &model, Duration timeout)
{
    return std::make_unique<OllamaSurveyor>(endpoint, model, timeout);
}

} // namespace mimamori
