#pragma once

#include "providers/exchange.h"
#include "providers/requesttimer.h"

#include <QPointer>

namespace mimamori {

/// A model at a server of any of the three kinds. From its first use on it surveys the server in the
/// background, so that a turn waits for nothing and yet a new or replaced model is noticed.
class ServerProvider : public QObject, public Provider
{
    Q_OBJECT

public:
    ServerProvider(Endpoint endpoint, AgentSettings agent);

    void describe(const Cancellation &cancellation, const Callback<ProviderCapabilities> &done) override;
    void complete(const CompletionRequest &request, const Cancellation &cancellation, const TextSink &sink,
                  const Callback<Completion> &done) override;
    void completeAloud(const CompletionRequest &request, const Cancellation &cancellation,
                       const TextSink &sink, const TextSink &thinkingSink,
                       const Callback<Completion> &done) override;

    /// At once if they are known. Its error is a turn's.
    void findFacts(QObject *context, const Callback<ModelFacts> &done);
    /// Has an Ollama load the model, until that is done or cancelled. Fails if the last survey did.
    [[nodiscard]] Result<> warm(const Cancellation &cancellation);

    void reportTo(std::shared_ptr<RequestWatcher> watcher) { m_watcher = std::move(watcher); }
    /// Begins one now, unless one is under way.
    void survey();
    [[nodiscard]] bool isConfiguredLike(const ServerProvider &other) const;

Q_SIGNALS:
    /// After each survey, and during one that takes too long. An obstacle has one of the codes of readiness.
    void checked(const std::optional<mimamori::Error> &obstacle);

private:
    void awaitSurvey(QObject *context, const Callback<ModelFacts> &done);
    void finishSurvey(const Result<ModelFacts> &found);
    [[nodiscard]] ModelFacts withSettings(ModelFacts facts) const;
    [[nodiscard]] Result<CompletionRequest> fit(CompletionRequest request, const ModelFacts &facts) const;
    void time(Exchange *exchange) const;
    void load(QObject *loading, const ModelFacts &facts) const;
    void learnFrom(const Result<Completion> &outcome);

    Endpoint m_endpoint;
    AgentSettings m_agent;
    std::unique_ptr<Surveyor> m_surveyor;
    std::shared_ptr<RequestWatcher> m_watcher;
    std::optional<ModelFacts> m_facts;
    std::optional<Error> m_surveyFault;
    Experience m_experience;
    QPointer<QObject> m_loading;
    bool m_isSurveying = false;
    QList<Callback<ModelFacts>> m_waiters;
    QTimer m_nextSurvey;
    QTimer m_overdue;
};

} // namespace mimamori
