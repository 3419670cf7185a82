#pragma once

#include "protocol/eventstream.h"
#include "providers/dialect.h"

namespace mimamori {

/// One request for a completion and its streamed answer. Destroying it hangs up, and is safe from within its
/// signals.
class Exchange : public QObject
{
    Q_OBJECT

public:
    Exchange(Endpoint endpoint, const Dialect &dialect, QObject *parent);

    void start(const CompletionRequest &request, const ModelFacts &facts);

Q_SIGNALS:
    void textArrived(const QString &text);
    /// Once, and last. The receiver must destroy the exchange.
    void finished(const mimamori::Result<mimamori::Completion> &result);

private:
    void send(const Result<QByteArray> &body);
    void read(const QByteArray &bytes);
    [[nodiscard]] std::optional<QByteArray> nextRecord();
    /// Nothing while the answer goes on.
    [[nodiscard]] std::optional<Result<Completion>> take(const QByteArray &record);
    [[nodiscard]] Result<Completion> conclude();
    void end(HttpCall::Ending ending);
    [[nodiscard]] Error timeout() const;
    [[nodiscard]] Error failure(const QString &predicate) const;

    Endpoint m_endpoint;
    const Dialect &m_dialect;
    bool m_mustCallTool = false;
    bool m_allowsParallelCalls = true;
    HttpCall m_call;
    QByteArray m_unread; ///< Lines of JSON, or the body of a refusal.
    EventStreamReader m_events;
    Draft m_draft;
};

} // namespace mimamori
