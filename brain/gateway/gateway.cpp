#include "gateway/gateway.h"

#include "ollama/modelnames.h"
#include "ollama/ollamasource.h"
#include "protocol/causes/gateway.h"
#include "protocol/json.h"
#include "providers/serverprovider.h"

#include <QRegularExpression>

namespace mimamori::gateway {
namespace {

constexpr Duration listingTimeout = 5s;

Error unknownName(const CauseKind &cause, const QStringList &agents)
{
    Error error = Error::of(ErrorCode::UnknownAgent, cause(agents.join(", "_L1)), agents.join(", "_L1));
    error.field = u"model"_s;
    return error;
}

/// With the size, the date and the details of its model, which clients expect of every entry.
QJsonObject listingOf(const AgentHealth &agent, const QJsonArray &models)
{
    QJsonObject entry{{u"modified_at"_s, toRfc3339(Timestamp())},
                      {u"size"_s, 0},
                      {u"digest"_s, QString()},
                      {u"details"_s, QJsonObject()}};
    for (const QJsonValue model : models) {
        if (isSameModel(model["name"_L1].toString(), agent.model))
            entry = model.toObject();
    }
    entry.insert("name"_L1, agent.name);
    entry.insert("model"_L1, agent.name);
    return entry;
}

} // namespace

Result<Endpoint> Gateway::providerFor(const QString &name) const
{
    const Settings &settings = m_assistant.setup().settings;
    const bool isAgent = settings.agents.contains(name);
    const QString provider = isAgent ? settings.agents.value(name).provider : mainOllamaOf(settings);
    const ProviderSettings server = settings.providers.value(provider);
    if (!isAgent && (provider.isEmpty() || server.hasKey()))
        return unknownName(causes::noAgentAndNoOllama, settings.agents.keys());
    if (server.hasKey())
        return Error::of(ErrorCode::Forbidden, causes::keyedNotRelayed(provider));
    return Endpoint{provider, server, QByteArray()};
}

Passage::Explain Gateway::explainerFor(const QString &name, const QString &path) const
{
    const Settings &settings = m_assistant.setup().settings;
    const Endpoint provider = *providerFor(name);
    // The provider "local" is there even for those who run no Ollama.
    const bool isInUse = std::ranges::count(settings.agents, provider.name, &AgentSettings::provider) > 0;
    return [=, agents = settings.agents.keys()](const Error &fault) {
        Error error = fault;
        if (fault.cause.involvesAnyOf({&causes::routeUnknown}))
            error = provider.error(ErrorCode::UnsupportedCapability, causes::lacksRoute(path));
        else if (!agents.contains(name) && fault.cause.involvesAnyOf({&causes::modelNotThere}))
            error = unknownName(causes::noAgentOrModel, agents);
        else if (!isInUse && fault.cause.involvesAnyOf({&causes::providerUnreachable}))
            error = unknownName(causes::noAgentAndNoOllama, agents);
        error.refusal = fault.refusal;
        return error;
    };
}

QString Gateway::agentBehind(const Parcel &parcel, const QString &name, const Endpoint &provider) const
{
    const Settings &settings = m_assistant.setup().settings;
    if (parcel.route().work != Work::Answers || parcel.onlyLoads())
        return {};
    if (settings.agents.contains(name))
        return name;
    QString found;
    for (const QList<AgentHealth> agents = m_assistant.agents(); const AgentHealth &agent : agents) {
        if (settings.providers.value(agent.provider).url == provider.settings.url
            && isSameModel(agent.model, parcel.model()) && (found.isEmpty() || agent.isDefault()))
            found = agent.name;
    }
    return found;
}

void Gateway::report(Passage *passage, const QString &agent) const
{
    const Assistant::Lineup &lineup = m_assistant.lineup();
    if (const auto watcher = lineup.watchers.value(agent)) {
        auto *timer = new RequestTimer(watcher, systemNow, passage);
        connect(passage, &Passage::began, timer, &RequestTimer::noteFirstToken);
        connect(passage, &Passage::finished, timer, [timer, passage](const Result<StopReason> &ending) {
            // An answer that comes whole has no first token to time.
            if (ending == StopReason::End && passage->isStream())
                timer->noteAnswer(passage->usage().outputTokens, passage->loadTime());
            timer->noteFirstToken();
        });
    }
    connect(passage, &Passage::finished, passage,
            [observer = lineup.observer, agent, passage](const Result<StopReason> &ending) {
                const bool wasHalted = !ending && ending.error().code == ErrorCode::Halted;
                observer->turnEnded({.name = agent}, {}, wasHalted ? StopReason::Aborted : ending,
                                    passage->usage());
            });
}

Result<QString> Gateway::admit(const Parcel &parcel) const
{
    const auto admitted = m_assistant.gate().admit();
    const auto provider = admitted ? providerFor(parcel.model()) : admitted.error();
    const auto isFree = provider ? m_assistant.gpu().checkProvider(provider->name) : provider.error();
    if (isFree)
        return parcel.model();
    // Another model's embeddings would not fit those that the client has.
    if (isFree.error().code != ErrorCode::GpuReserved || parcel.route().work != Work::Answers)
        return isFree.error();
    const auto standIn = m_assistant.setup().settings.agentWithoutGpu(parcel.model());
    const auto other = standIn ? providerFor(*standIn) : isFree.error();
    const bool canServe =
        other
        && (parcel.route().protocol != Protocol::Ollama || other->settings.kind == ProviderKind::Ollama);
    return canServe ? Result(*standIn) : isFree.error();
}

void Gateway::send(const http::Responder &client, const Parcel &parcel, const MemoryClaim &claim)
{
    const Route route = parcel.route();
    const auto addressee = route.work == Work::Describes ? parcel.model() : admit(parcel);
    const auto provider = addressee ? providerFor(*addressee) : addressee.error();
    if (!provider)
        return client.fail(provider.error());
    const QString &name = *addressee;

    auto *passage = new Passage(route, client, *provider, explainerFor(name, route.path), this);
    if (route.work != Work::Describes) {
        report(passage, agentBehind(parcel, name, *provider));
        m_assistant.gate().track(passage);
    }
    const auto agentsProvider = m_assistant.lineup().providers->providerOf(name);
    connect(passage, &QObject::destroyed, [claim, agentsProvider] { });
    if (!agentsProvider)
        return passage->start(route.path, parcel.toJson(), parcel.hasTools());

    const AgentSettings agent = m_assistant.setup().settings.agents.value(name);
    const int contextTokens = provider->settings.contextTokens;
    const auto startWith = [=](const QString &model) {
        Parcel readdressed = parcel;
        readdressed.readdress({model, agent.systemPrompt, contextTokens});
        passage->start(route.path, readdressed.toJson(), parcel.hasTools());
    };
    if (!agent.model.isEmpty())
        return startWith(agent.model);
    agentsProvider->findFacts(passage, [passage, startWith](const Result<ModelFacts> &facts) {
        facts ? startWith(facts->model) : passage->abandon(facts.error());
    });
}

void Gateway::ask(const http::Responder &client, Protocol protocol, const QString &path)
{
    const auto provider = providerFor({});
    if (!provider)
        return client.fail(provider.error());
    (new Passage({{}, protocol, Work::Describes}, client, *provider, explainerFor({}, path), this))
        ->start(path, std::nullopt, false);
}

void Gateway::describe(const http::Responder &client, const QString &model)
{
    // The name goes into a path, where it must not lead to another route.
    static const QRegularExpression name(QRegularExpression::anchoredPattern(uR"(\w[\w.:-]*(/\w[\w.:-]*)*)"));
    if (!name.match(model).hasMatch())
        return client.fail(unknownName(causes::noAgentOrModel, m_assistant.agentNames()));
    ask(client, Protocol::Completions, "/v1/models/"_L1 + model);
}

void Gateway::listModels(const http::Responder &client)
{
    const auto answer = [this, client](const Result<HttpReply> &reply) {
        const auto listed = reply ? parseJsonObject(reply->body) : reply.error();
        const QJsonArray models = listed ? listed->value("models"_L1).toArray() : QJsonArray();
        QJsonArray all;
        for (const QList<AgentHealth> agents = m_assistant.agents(); const AgentHealth &agent : agents) {
            if (const auto provider = providerFor(agent.name);
                provider && provider->settings.kind == ProviderKind::Ollama)
                all.append(listingOf(agent, models));
        }
        for (const QJsonValue model : models)
            all.append(model);
        client.send(http::Response::of(QJsonObject{{u"models"_s, all}}));
    };
    const auto provider = providerFor({});
    if (!provider)
        return answer(provider.error());
    provider->fetch({.url = provider->rootUrl(u"/api/tags"_s), .timeout = listingTimeout}, this, answer);
}

} // namespace mimamori::gateway
