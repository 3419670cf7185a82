#pragma once

#include "access/actionpipeline.h"
#include "http/listener.h"
#include "http/router.h"
#include "storage/repeatlimiter.h"

namespace mimamori::http {

/// An HTTP server on which no handler runs before the guard and the authority table have passed its request.
class Server : private RequestHandler
{
public:
    using Handler = std::function<void(const Request &, const Responder &)>;
    using ActionHandler = std::function<void(ActionRequest, const Request &, const Responder &)>;

    struct Options
    {
        HttpLimits limits;
        QStringList allowedOrigins;
        QByteArray headers; ///< Lines for every response, each with its CRLF.
    };

    /// How the clients of another protocol are treated, by the guard too.
    struct Manners
    {
        std::function<Response(const Error &)> shapeError;
        bool takesApiKey = false; ///< The token may come as x-api-key.
    };

    Server(Options options, TokenStore &tokens, Auditor &auditor);

    /// Routes are tried in the order in which they were added.
    void route(Method method, const QString &path, QLatin1StringView operation, Handler handler);
    /// A POST route that takes a larger body from the tokens that may use it.
    void routeLarge(const QString &path, QLatin1StringView operation, qsizetype maxBodyBytes,
                    Handler handler);
    /// For this path and those below it.
    void setManners(const QString &path, Manners manners);
    /// The request that the handler gets answers with the outcome as JSON.
    void routeAction(ActionKind kind, const QString &pathPrefix, const ActionHandler &handler);
    /// What both servers offer: /health/live, which answers with these fields too, /auth/role and /auth/join.
    void routeIdentity(std::function<QJsonObject()> describe);

    /// With the client's address, and at most once a minute for each address and event.
    void logRefusal(const char *event, const Responder &responder, const Error &error);

    Result<> listen(const QUrl &address) { return m_listener.open(address); }
    [[nodiscard]] int maxConnections() const { return m_listener.maxConnections(); }

private:
    struct Route
    {
        QLatin1StringView operation;
        Handler handler;
    };

    struct LargeRoute
    {
        QByteArray path;
        QLatin1StringView operation;
        qsizetype maxBodyBytes;
    };

    [[nodiscard]] std::optional<Actor> identify(const QByteArray &token) const override;
    [[nodiscard]] bool isOpenToAll(const RequestHead &head) const override;
    [[nodiscard]] QByteArray commonHeaders(const RequestHead &head) const override;
    [[nodiscard]] std::optional<qsizetype> raisedBodyLimit(const RequestHead &head) const override;
    [[nodiscard]] QByteArray tokenOf(const RequestHead &head) const override;
    [[nodiscard]] Response responseTo(const RequestHead &head, const Error &error) const override;
    void handle(const RequestHead &head, Request request, const Responder &responder) override;

    [[nodiscard]] const Manners *mannersFor(const RequestHead &head) const;
    [[nodiscard]] bool isAllowedOrigin(const QByteArray &origin) const;
    [[nodiscard]] Response answerPreflight(const RequestHead &head) const;
    [[nodiscard]] Response answerUnrouted(const RequestHead &head);

    Options m_options;
    TokenStore &m_tokens;
    Auditor &m_auditor;
    std::vector<Route> m_routes;
    std::vector<LargeRoute> m_largeRoutes;
    std::vector<std::pair<QByteArray, Manners>> m_manners;
    RepeatLimiter m_refusals{1, 1min};
    Listener m_listener;
    Router m_router;
};

} // namespace mimamori::http
