#pragma once

#include "providers/answerreader.h"
#include "providers/concessions.h"
#include "providers/patience.h"

namespace mimamori {

/// What a provider has found out from its earlier exchanges.
struct Experience
{
    Concessions concessions;
    double tokenScale = 1; ///< The server's count of a prompt's tokens over our guess.
};

/// One request for a completion and its streamed answer. Destroying it hangs up, and is safe from within its
/// signals.
class Exchange : public QObject
{
    Q_OBJECT

public:
    /// The experience must outlive it.
    Exchange(Endpoint endpoint, const Dialect &dialect, Experience &experience, QObject *parent);

    void start(const CompletionRequest &request, const ModelFacts &facts);

    [[nodiscard]] std::optional<Duration> loadTime() const
    {
        return m_answer ? m_answer->loadTime() : std::nullopt;
    }

Q_SIGNALS:
    /// The model has produced its first token, of whatever kind.
    void began();
    void textArrived(const QString &text);
    void thinkingArrived(const QString &text);
    /// Once, and last. The receiver must destroy the exchange.
    void finished(const mimamori::Result<mimamori::Completion> &result);

private:
    struct Encoded
    {
        Result<QByteArray> body;
        qint64 guessedTokens = 0;
    };

    [[nodiscard]] static Encoded encode(Attempt attempt, const Dialect &dialect, const Endpoint &endpoint,
                                        double tokenScale);
    void attempt(const Attempt &next);
    void send(const Encoded &encoded);
    void read(const QByteArray &bytes);
    void end(HttpCall::Ending ending);
    void handleRefusal();
    void learnCount(const Completion &completion);
    [[nodiscard]] Patience patience() const;

    Endpoint m_endpoint;
    const Dialect &m_dialect;
    Experience &m_experience;
    CompletionRequest m_request;
    Attempt m_attempt;
    qint64 m_guessedTokens = 0;
    std::unique_ptr<HttpCall> m_call;
    std::optional<AnswerReader> m_answer;
    bool m_hasBegun = false;
    QByteArray m_refusal; ///< The body, if the status is not 200.
};

} // namespace mimamori
