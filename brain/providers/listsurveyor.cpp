#include "protocol/causes/providers.h"
#include "protocol/json.h"
#include "providers/surveyor.h"

namespace mimamori {
namespace {

constexpr int usualOpenAiContext = 32'768;
constexpr int usualAnthropicContext = 200'000;
constexpr qsizetype maxNamedModels = 10;

int firstPositive(const QJsonObject &entry, std::initializer_list<QLatin1StringView> fields, int fallback)
{
    for (const QLatin1StringView field : fields) {
        if (const int number = entry[field].toInt(); number > 0)
            return number;
    }
    return fallback;
}

ThinkSwitch thinkSwitchOf(const QJsonObject &entry)
{
    const QJsonValue owner = entry["owned_by"_L1];
    if (owner == "llamacpp"_L1 || owner == "vllm"_L1)
        return ThinkSwitch::ChatTemplate;
    if (owner == "deepseek"_L1)
        return ThinkSwitch::ThinkingType;
    const QJsonValue adaptive = entry["capabilities"_L1]["thinking"_L1]["types"_L1]["adaptive"_L1];
    return adaptive["supported"_L1].toBool() ? ThinkSwitch::AdaptiveEffort : ThinkSwitch::Usual;
}

/// LM Studio loads a model with a context far below what it was trained for, and tells only on its own route.
ModelFacts withLmStudioDescription(ModelFacts facts, const QJsonArray &models)
{
    for (const QJsonValue model : models) {
        const QJsonValue instance = model["loaded_instances"_L1][0];
        if (model["key"_L1] != facts.model && instance["id"_L1] != facts.model)
            continue;
        ProviderCapabilities &can = facts.capabilities;
        const int loaded = instance["config"_L1]["context_length"_L1].toInt();
        facts.isContextGuessed = loaded <= 0;
        can.contextTokens =
            loaded > 0 ? loaded
                       : firstPositive(model.toObject(), {"max_context_length"_L1}, can.contextTokens);
        can.vision = model["capabilities"_L1]["vision"_L1].toBool(true);
        can.thinking = model["capabilities"_L1]["reasoning"_L1].isObject();
        facts.answerLimit = can.contextTokens;
    }
    return facts;
}

class ListSurveyor : public Surveyor
{
public:
    ListSurveyor(Endpoint endpoint, QString model, Duration timeout)
        : m_endpoint(std::move(endpoint))
        , m_setting(std::move(model))
        , m_timeout(timeout)
    { }

    void survey(const Callback<ModelFacts> &done) override
    {
        const HttpRequest request{.url = m_endpoint.versionedUrl(u"/models"_s), .timeout = m_timeout};
        m_endpoint.fetch(request, &m_context, [this, done](const Result<HttpReply> &reply) {
            if (!reply)
                return done(reply.error());
            if (const auto list = objectOf(*reply); list && list->contains("data"_L1))
                return choose(readList((*list)["data"_L1], [](const QJsonObject &entry) { return entry; }),
                              done);
            const Error error = unlisted(*reply);
            done(m_setting.isEmpty() ? Result<ModelFacts>(error) : doubted(error));
        });
    }

private:
    [[nodiscard]] Result<QJsonObject> objectOf(const HttpReply &reply) const
    {
        return reply.status == 200 ? parseJsonObject(reply.body) : m_endpoint.refusal(reply);
    }

    void fetchObject(HttpRequest request, const Callback<QJsonObject> &done)
    {
        request.timeout = m_timeout;
        m_endpoint.fetch(request, &m_context, [this, done](const Result<HttpReply> &reply) {
            done(reply ? objectOf(*reply) : reply.error());
        });
    }

    [[nodiscard]] Error unlisted(const HttpReply &reply) const
    {
        if (reply.status != 200 && reply.status != 404 && reply.status != 405)
            return m_endpoint.refusal(reply);
        return m_endpoint.error(m_setting.isEmpty() ? ErrorCode::ProviderUnreachable
                                                    : ErrorCode::ReadinessUnknown,
                                causes::noModelList(reply.status));
    }

    void choose(const QList<QJsonObject> &entries, const Callback<ModelFacts> &done)
    {
        QStringList names;
        for (const QJsonObject &entry : entries)
            names.append(entry["id"_L1].toString());
        if (const qsizetype index = names.indexOf(m_setting); index >= 0 && !m_setting.isEmpty())
            return examine(entries[index], done);
        // llama-server answers with its one model, whatever name is asked for.
        if (entries.size() == 1 && (m_setting.isEmpty() || isLlamaServer(entries.first())))
            return examine(entries.first(), done);
        if (m_setting.isEmpty())
            return done(notChosen(names));

        // A list may have further pages, and leaves out aliases.
        fetchObject({m_endpoint.versionedUrl("/models/"_L1 + m_setting)}, [this, done](const auto &entry) {
            if (entry && entry->contains("id"_L1))
                return examine(*entry, done);
            Error missing = m_endpoint.error(ErrorCode::ModelMissing, causes::modelNotListed(m_setting));
            missing.subject = m_setting;
            done(doubted(missing));
        });
    }

    [[nodiscard]] Error notChosen(const QStringList &names) const
    {
        if (names.isEmpty())
            return m_endpoint.error(ErrorCode::NoModel, causes::noModelListed());
        const QString choices =
            names.mid(0, maxNamedModels).join(", "_L1) + (names.size() > maxNamedModels ? ", ..."_L1 : ""_L1);
        Error error = m_endpoint.error(ErrorCode::ModelNotChosen, causes::severalModels(choices));
        error.subject = choices;
        return error;
    }

    [[nodiscard]] static bool isLlamaServer(const QJsonObject &entry)
    {
        return entry["owned_by"_L1] == "llamacpp"_L1;
    }

    void examine(const QJsonObject &entry, const Callback<ModelFacts> &done)
    {
        const ModelFacts facts = factsOf(entry);
        if (isLlamaServer(entry)) {
            // Unlike its list, this needs the key.
            fetchObject({m_endpoint.rootUrl(u"/props"_s)},
                        [this, facts, done](const Result<QJsonObject> &props) {
                            if (props)
                                return done(withLlamaProperties(facts, *props));
                            done(props.error().field.isEmpty() ? Result<ModelFacts>(facts) : props.error());
                        });
        } else if (entry["owned_by"_L1] == "library"_L1) {
            // Ollama, which would ignore an image rather than refuse it.
            fetchObject({.url = m_endpoint.rootUrl(u"/api/show"_s),
                         .body = toCompactJson({{u"model"_s, facts.model}})},
                        [this, facts, done](const Result<QJsonObject> &shown) {
                            done(asOllamaDescribes(facts.model, shown ? *shown : QJsonObject()));
                        });
        } else if (entry["owned_by"_L1] == "organization_owner"_L1) {
            fetchObject({m_endpoint.rootUrl(u"/api/v1/models"_s)},
                        [facts, done](const Result<QJsonObject> &list) {
                            done(withLmStudioDescription(facts, list ? list->value("models"_L1).toArray()
                                                                     : QJsonArray()));
                        });
        } else {
            done(facts);
        }
    }

    [[nodiscard]] bool isAnthropic() const { return m_endpoint.settings.kind == ProviderKind::Anthropic; }

    /// Where the server says nothing, it is trusted to refuse what its model cannot do.
    [[nodiscard]] ModelFacts factsOf(const QJsonObject &entry) const
    {
        const int context = firstPositive(
            entry, {"max_input_tokens"_L1, "max_model_len"_L1, "context_length"_L1, "context_window"_L1},
            isAnthropic() ? usualAnthropicContext : usualOpenAiContext);
        return {.model = m_setting.isEmpty() ? entry["id"_L1].toString() : m_setting,
                .capabilities = {.toolCalling = true,
                                 .parallelToolCalls = true,
                                 .vision = true,
                                 .structuredOutput = true,
                                 .streaming = true,
                                 .contextTokens = context,
                                 .outputTokens = firstPositive(entry, {"max_tokens"_L1}, 0)},
                .thinkSwitch = thinkSwitchOf(entry)};
    }

    [[nodiscard]] ModelFacts doubted(const Error &doubt) const
    {
        ModelFacts facts = factsOf({});
        facts.doubt = doubt;
        return facts;
    }

    [[nodiscard]] ModelFacts withLlamaProperties(ModelFacts facts, const QJsonObject &properties) const
    {
        ProviderCapabilities &can = facts.capabilities;
        const QJsonValue chatTemplate = properties["chat_template_caps"_L1];
        can.toolCalling = chatTemplate["supports_tool_calls"_L1].toBool(true);
        can.parallelToolCalls = chatTemplate["supports_parallel_tool_calls"_L1].toBool(true);
        can.vision = properties["modalities"_L1]["vision"_L1].toBool(true);
        can.structuredOutput = !isAnthropic(); // Its Messages route ignores the schema.
        can.thinking = properties["chat_template"_L1].toString().contains("enable_thinking"_L1);
        can.contextTokens = firstPositive(properties["default_generation_settings"_L1].toObject(),
                                          {"n_ctx"_L1}, can.contextTokens);
        facts.answerLimit = can.contextTokens;
        return facts;
    }

    [[nodiscard]] ModelFacts asOllamaDescribes(const QString &model, const QJsonObject &shown) const
    {
        ModelFacts facts = factsOfOllamaModel(model, OllamaDescription(shown));
        facts.capabilities.structuredOutput &= !isAnthropic(); // Likewise.
        return facts;
    }

    Endpoint m_endpoint;
    QString m_setting;
    Duration m_timeout;
    QObject m_context;
};

} // namespace

std::unique_ptr<Surveyor> makeListSurveyor(const Endpoint &endpoint, const QString &model, Duration timeout)
{
    return std::make_unique<ListSurveyor>(endpoint, model, timeout);
}

} // namespace mimamori
