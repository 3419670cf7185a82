#pragma once

#include "gateway/replyscanner.h"
#include "http/responder.h"
#include "providers/endpoint.h"
#include "providers/patience.h"

namespace mimamori::gateway {

/// One request on its way through to a provider, and the reply on its way back, no faster than the client
/// reads. It emits finished() once, and then deletes itself.
class Passage : public QObject
{
    Q_OBJECT

public:
    /// Gives a fault the words that the client needs.
    using Explain = std::function<Error(const Error &)>;

    Passage(const Route &route, http::Responder client, Endpoint provider, Explain explain, QObject *parent);

    /// Without a body it is a GET.
    void start(const QString &path, const std::optional<QByteArray> &body, bool hasTools);
    /// Hangs up on the provider, and tells the client why.
    void abandon(const Error &reason);

    [[nodiscard]] TokenUsage usage() const { return m_scanner ? m_scanner->usage : TokenUsage(); }
    [[nodiscard]] std::optional<Duration> loadTime() const
    {
        return m_scanner ? m_scanner->loadTime : std::nullopt;
    }
    [[nodiscard]] bool isStream() const { return m_scanner && m_scanner->isStream(); }

Q_SIGNALS:
    /// The first of the answer has come.
    void began();
    /// End only after the provider's end mark, and Aborted if the client has left before it.
    void finished(const mimamori::Result<mimamori::StopReason> &ending);

private:
    void read(const QByteArray &bytes);
    void pass(const QByteArray &bytes);
    void end(HttpCall::Ending ending);
    void fail(const Error &fault);
    void finish(const Result<StopReason> &ending);
    [[nodiscard]] ReplyScanner &scanner();
    [[nodiscard]] http::Response responseOf(const QByteArray &body) const;

    Route m_route;
    http::Responder m_client;
    Endpoint m_provider;
    Explain m_explain;
    std::optional<Patience> m_patience;
    std::unique_ptr<HttpCall> m_call;
    std::optional<ReplyScanner> m_scanner;
    QByteArray m_refusal; ///< The body, if the status is not 200.
    bool m_hasSentHead = false;
    bool m_isFinished = false;
};

} // namespace mimamori::gateway
