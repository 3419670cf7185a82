#pragma once

#include "providers/answerreader.h"

namespace mimamori {

/// One request for a completion and its streamed answer. Destroying it hangs up, and is safe from within its
/// signals.
class Exchange : public QObject
{
    Q_OBJECT

public:
    Exchange(Endpoint endpoint, const Dialect &dialect, QObject *parent);

    void start(const CompletionRequest &request, const ModelFacts &facts);

    [[nodiscard]] std::optional<Duration> loadTime() const
    {
        return m_answer ? m_answer->loadTime() : std::nullopt;
    }

Q_SIGNALS:
    /// The model has produced its first token, of whatever kind.
    void began();
    void textArrived(const QString &text);
    /// Once, and last. The receiver must destroy the exchange.
    void finished(const mimamori::Result<mimamori::Completion> &result);

private:
    void send(const Result<QByteArray> &body);
    void read(const QByteArray &bytes);
    void end(HttpCall::Ending ending);
    [[nodiscard]] Error timeout() const;

    Endpoint m_endpoint;
    const Dialect &m_dialect;
    HttpCall m_call;
    std::optional<AnswerReader> m_answer;
    bool m_hasBegun = false;
    QByteArray m_refusal; ///< The body, if the status is not 200.
};

} // namespace mimamori
