#include "providers/serverprovider.h"

#include "platform/callbacks.h"
#include "platform/loopback.h"
#include "protocol/causes/providers.h"
#include "providers/failurecause.h"
#include "runtime/window.h"

namespace mimamori {
namespace {

struct Pace
{
    Duration whenReady;
    Duration whenNotReady;
    Duration overdue;
};

constexpr Pace nearbyPace{3s, 3s, 2s};
// A hosted service counts requests, and is further away.
constexpr Pace hostedPace{60s, 15s, 8s};
constexpr Duration longestSurveyRequest = 10s;

const Pace &paceFor(const ProviderSettings &settings)
{
    const bool isHosted = settings.kind != ProviderKind::Ollama && settings.url.scheme() == "https"_L1
                          && !isLoopback(settings.url.host());
    return isHosted ? hostedPace : nearbyPace;
}

const Dialect &dialectOf(ProviderKind kind)
{
    switch (kind) {
    case ProviderKind::Ollama:
        return ollamaDialect();
    case ProviderKind::OpenAi:
        return openAiDialect();
    case ProviderKind::Anthropic:
        return anthropicDialect();
    }
    Q_UNREACHABLE();
}

Error asObstacle(Error error)
{
    constexpr std::array ofReadiness{ErrorCode::ReadinessUnknown, ErrorCode::NoModel,
                                     ErrorCode::ModelNotChosen, ErrorCode::ModelMissing,
                                     ErrorCode::UnsupportedCapability};
    if (std::ranges::count(ofReadiness, error.code) == 0)
        error.code = ErrorCode::ProviderUnreachable;
    return error;
}

} // namespace

ServerProvider::ServerProvider(Endpoint endpoint, AgentSettings agent)
    : m_endpoint(std::move(endpoint))
    , m_agent(std::move(agent))
{
    const ProviderSettings &settings = m_endpoint.settings;
    const Duration overdue = paceFor(settings).overdue;
    const auto makeSurveyor = settings.kind == ProviderKind::Ollama ? makeOllamaSurveyor : makeListSurveyor;
    m_surveyor = makeSurveyor(m_endpoint, m_agent.model,
                              std::clamp(settings.startTimeout, overdue, longestSurveyRequest));

    m_nextSurvey.setSingleShot(true);
    connect(&m_nextSurvey, &QTimer::timeout, this, &ServerProvider::survey);
    m_overdue.setSingleShot(true);
    m_overdue.setInterval(overdue);
    connect(&m_overdue, &QTimer::timeout, this,
            [this, overdue] { Q_EMIT checked(asObstacle(m_endpoint.silence(overdue))); });
}

void ServerProvider::describe(const Cancellation &cancellation, const Callback<ProviderCapabilities> &done)
{
    if (cancellation.isCancelled())
        return;
    findFacts(this, [cancellation, done](const Result<ModelFacts> &facts) {
        if (!cancellation.isCancelled())
            done(facts ? Result(facts->capabilities) : facts.error());
    });
}

void ServerProvider::findFacts(QObject *context, const Callback<ModelFacts> &done)
{
    if (m_facts)
        return done(ModelFacts(*m_facts));
    awaitSurvey(context, [done](const Result<ModelFacts> &facts) {
        done(facts ? facts : asTurnError(facts.error()));
    });
}

Result<> ServerProvider::warm(const Cancellation &cancellation)
{
    if (!m_facts && m_surveyFault)
        return asTurnError(*m_surveyFault);
    if (m_loading)
        return {};
    QObject *loading = m_loading = new QObject(this);
    cancellation.onCancel(loading, [loading, cancellation] { delete loading; });
    findFacts(loading, [this, loading](const Result<ModelFacts> &facts) {
        facts && facts->isOllama ? load(loading, *facts) : loading->deleteLater();
    });
    return {};
}

// With all that would make a turn load the model anew. Ollama gives up loading when its client hangs up.
void ServerProvider::load(QObject *loading, const ModelFacts &facts) const
{
    Endpoint native = m_endpoint;
    if (native.settings.kind != ProviderKind::Ollama)
        native.settings.contextTokens = 0;
    const HttpRequest request{.url = ollamaDialect().chatUrl(native),
                              .body = ollamaDialect().encode({}, facts, native)->toJson(),
                              .timeout = native.settings.startTimeout};
    if (m_watcher)
        new RequestTimer(m_watcher, systemNow, loading);
    native.fetch(request, loading, [loading](const Result<HttpReply> &) { loading->deleteLater(); });
}

void ServerProvider::complete(const CompletionRequest &request, const Cancellation &cancellation,
                              const TextSink &sink, const Callback<Completion> &done)
{
    completeAloud(request, cancellation, sink, {}, done);
}

void ServerProvider::completeAloud(const CompletionRequest &request, const Cancellation &cancellation,
                                   const TextSink &sink, const TextSink &thinkingSink,
                                   const Callback<Completion> &done)
{
    if (cancellation.isCancelled())
        return;
    auto *exchange = new Exchange(m_endpoint, dialectOf(m_endpoint.settings.kind), m_experience, this);
    // The handle is kept, because one that nobody holds no longer hears its parent.
    cancellation.onCancel(exchange, [exchange, cancellation] { delete exchange; });
    if (m_watcher)
        time(exchange);
    if (sink)
        connect(exchange, &Exchange::textArrived, exchange, sink);
    if (thinkingSink)
        connect(exchange, &Exchange::thinkingArrived, exchange, thinkingSink);
    const auto finish = [exchange, done](const Result<Completion> &outcome) {
        delete exchange;
        done(outcome ? outcome : asTurnError(outcome.error()));
    };
    connect(exchange, &Exchange::finished, this, [this, finish](const Result<Completion> &outcome) {
        learnFrom(outcome);
        finish(outcome);
    });

    const auto start = [this, exchange, request, finish](const Result<ModelFacts> &facts) {
        if (const auto fitted = facts ? fit(request, *facts) : facts.error())
            exchange->start(*fitted, *facts);
        else
            finish(fitted.error());
    };
    // Had the model just been replaced by one without vision, Ollama would ignore the images.
    if (!m_facts || (m_endpoint.settings.kind == ProviderKind::Ollama && countImages(request.messages) > 0))
        awaitSurvey(exchange, start);
    else
        start(*m_facts);
}

bool ServerProvider::isConfiguredLike(const ServerProvider &other) const
{
    return m_endpoint == other.m_endpoint && m_agent.model == other.m_agent.model;
}

void ServerProvider::awaitSurvey(QObject *context, const Callback<ModelFacts> &done)
{
    m_waiters.append(guarded(context, done));
    survey();
}

void ServerProvider::survey()
{
    if (std::exchange(m_isSurveying, true))
        return;
    m_nextSurvey.stop();
    if (!m_endpoint.key)
        return finishSurvey(m_endpoint.keyError(causes::keyUnusable(m_endpoint.key.error().why())));
    m_overdue.start();
    m_surveyor->survey([this](const Result<ModelFacts> &found) {
        // From the event loop, since a waiter may destroy this provider, and the surveyor with it.
        QMetaObject::invokeMethod(this, [this, found] { finishSurvey(found); }, Qt::QueuedConnection);
    });
}

void ServerProvider::finishSurvey(const Result<ModelFacts> &found)
{
    const Result<ModelFacts> facts = found ? withSettings(*found) : found;
    // A server that is too busy for a survey may still answer a turn.
    if (facts)
        m_facts = *facts;
    else if (facts.error().code != ErrorCode::ProviderTimeout)
        m_facts.reset();
    m_surveyFault = facts ? std::nullopt : std::optional(facts.error());

    const std::optional<Error> fault = facts ? facts->doubt : facts.error();
    const Pace &pace = paceFor(m_endpoint.settings);
    m_isSurveying = false;
    m_overdue.stop();
    m_nextSurvey.start(fault ? pace.whenNotReady : pace.whenReady);

    const auto answer = guarded(this, [&](const Callback<ModelFacts> &waiter) { waiter(facts); });
    const auto waiters = std::exchange(m_waiters, {});
    if (m_watcher && facts)
        m_watcher->reached(facts->model);
    Q_EMIT checked(fault ? std::optional(asObstacle(*fault)) : std::nullopt);
    std::ranges::for_each(waiters, answer);
}

ModelFacts ServerProvider::withSettings(ModelFacts facts) const
{
    const ProviderSettings &settings = m_endpoint.settings;
    ProviderCapabilities &can = facts.capabilities;
    can.toolCalling = settings.toolCalling.value_or(can.toolCalling);
    can.parallelToolCalls = can.toolCalling && settings.parallelToolCalls.value_or(can.parallelToolCalls);
    can.vision = settings.vision.value_or(can.vision);
    can.structuredOutput = settings.structuredOutput.value_or(can.structuredOutput);
    // Ollama is told this size, and its surveyor knows what it makes of it.
    if (settings.contextTokens > 0 && settings.kind != ProviderKind::Ollama)
        can.contextTokens = settings.contextTokens;
    if (settings.outputTokens > 0)
        can.outputTokens = settings.outputTokens;
    // Only Ollama tells for certain that a model cannot think.
    if (const Cause misfit =
            m_agent.misfitWith(facts.model, can.toolCalling, can.thinking || !facts.isOllama);
        !misfit.isEmpty())
        facts.doubt = facts.doubt.value_or(Error::of(ErrorCode::UnsupportedCapability, misfit));
    return facts;
}

Result<CompletionRequest> ServerProvider::fit(CompletionRequest request, const ModelFacts &facts) const
{
    const ProviderCapabilities &can = facts.capabilities;
    const auto lacks = [&](const Cause &what) {
        return m_endpoint.error(ErrorCode::UnsupportedCapability, causes::modelLacks(what, facts.model));
    };
    if (!can.vision && countImages(request.messages) > 0)
        return lacks(causes::abilityVision());
    if (!can.toolCalling && !request.tools.isEmpty())
        return lacks(causes::abilityTools());
    if (!can.structuredOutput && request.responseSchema)
        return lacks(causes::abilitySchema());

    request.allowsParallelCalls = request.allowsParallelCalls && can.parallelToolCalls;
    if (can.outputTokens > 0)
        request.maxOutputTokens =
            std::min(request.maxOutputTokens.value_or(can.outputTokens), can.outputTokens);
    return request;
}

void ServerProvider::time(Exchange *exchange) const
{
    auto *timer = new RequestTimer(m_watcher, systemNow, exchange);
    connect(exchange, &Exchange::began, timer, &RequestTimer::noteFirstToken);
    connect(exchange, &Exchange::finished, timer, [timer, exchange](const Result<Completion> &outcome) {
        if (outcome)
            timer->noteAnswer(outcome->usage.outputTokens, exchange->loadTime());
    });
}

void ServerProvider::learnFrom(const Result<Completion> &outcome)
{
    if (outcome && m_facts && !m_facts->isContextGuessed)
        return;
    // After a failure the model may be gone, and after any request it is loaded and its context is known.
    if (!outcome)
        m_facts.reset();
    survey();
}

} // namespace mimamori
