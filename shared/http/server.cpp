#include "http/server.h"

#include "access/authority.h"
#include "access/devices.h"
#include "protocol/causes/devices.h"
#include "protocol/causes/settings.h"
#include "protocol/overview.h"
#include "storage/logging.h"

namespace mimamori::http {
namespace {

Q_LOGGING_CATEGORY(lcRefusals, "mimamori.refusals", QtInfoMsg)

/// The client's token may well be right. A stranger is told no path.
Error withOwnFault(const Error &refusal, const TokenStore &tokens)
{
    for (const Role role : allValues<Role>()) {
        if (refusal.code == ErrorCode::Unauthorized && !tokens.token(role))
            return Error::of(refusal.code, causes::serverTokenUnusable(wireName(role)), wireName(role));
    }
    return refusal;
}

constexpr qsizetype largestJoinRequest = 2048;

/// Plain IPv4, which a socket for both families gives as "::ffff:192.168.1.7".
QString plainAddress(const QString &address)
{
    bool isIpv4 = false;
    const quint32 number = QHostAddress(address).toIPv4Address(&isIpv4);
    return isIpv4 ? QHostAddress(number).toString() : address;
}

QByteArrayView pathOf(const RequestHead &head)
{
    const qsizetype query = head.target.indexOf('?');
    return QByteArrayView(head.target).first(query < 0 ? head.target.size() : query);
}

} // namespace

Server::Server(Options options, TokenStore &tokens, Auditor &auditor)
    : m_options(std::move(options))
    , m_tokens(tokens)
    , m_auditor(auditor)
    , m_listener(m_options.limits, *this)
    , m_router(m_listener)
{
    QObject::connect(&tokens, &TokenStore::revoked, &m_listener, [this](Role role) {
        m_listener.revoke([role](const Actor &actor) { return actor == Actor{role}; });
    });
    if (tokens.devices()) {
        QObject::connect(tokens.devices(), &Devices::revoked, &m_listener, [this](const QString &id) {
            m_listener.revoke([id](const Actor &actor) { return actor.deviceId == id; });
        });
    }
}

void Server::route(Method method, const QString &path, QLatin1StringView operation, Handler handler)
{
    m_router.add(method, path, m_routes.size());
    m_routes.push_back({operation, std::move(handler)});
}

void Server::routeLarge(const QString &path, QLatin1StringView operation, qsizetype maxBodyBytes,
                        Handler handler)
{
    m_largeRoutes.push_back({path.toUtf8(), operation, maxBodyBytes});
    route(Method::Post, path, operation, std::move(handler));
}

void Server::setManners(const QString &path, Manners manners)
{
    m_manners.emplace_back(path.toUtf8() + '/', std::move(manners));
}

void Server::routeAction(ActionKind kind, const QString &pathPrefix, const ActionHandler &handler)
{
    route(Method::Post, pathPrefix + actionPath(kind), wireName(kind),
          [kind, handler](const Request &request, const Responder &responder) {
              const auto action = parseAction(kind, request.body);
              if (!action)
                  return responder.fail(action.error());
              handler(
                  {.action = *action,
                   .token = request.token,
                   .answer = [responder](const Result<ActionOutcome> &outcome) { responder.answer(outcome); },
                   .isCallerThere = [responder] { return responder.isClientThere(); },
                   .whenCallerLeaves = [responder](const auto &react) { responder.keepOpen(react); }},
                  request, responder);
          });
}

void Server::logRefusal(const char *event, const Responder &responder, const Error &error)
{
    const QString address = responder.clientAddress();
    if (const auto leftOut = m_refusals.admit(QLatin1StringView(event) + address, systemNow().monotonic)) {
        qCWarning(lcRefusals) << LogLine(event)
                                     .with("address", address)
                                     .with("code", wireName(error.code))
                                     .with("field", error.field)
                                     .with("left_out", *leftOut > 0 ? QString::number(*leftOut) : QString());
    }
}

void Server::routeIdentity(std::function<QJsonObject()> describe)
{
    route(Method::Get, livePath, operation::live,
          [describe = std::move(describe)](const Request &, const Responder &responder) {
              QJsonObject description = describe();
              description.insert("live"_L1, true);
              responder.send(Response::of(description));
          });
    route(Method::Get, rolePath, operation::identify,
          [this](const Request &request, const Responder &responder) {
              QJsonObject identity{{u"role"_s, wireName(*request.role)}};
              if (const auto actor = identify(request.token); actor && !actor->deviceId.isEmpty()) {
                  identity.insert("device"_L1, actor->name);
                  identity.insert("device_id"_L1, actor->deviceId);
              }
              responder.send(Response::of(identity));
          });
    if (Devices *devices = m_tokens.devices()) {
        route(Method::Post, joinPath, operation::join,
              [devices](const Request &request, const Responder &responder) {
                  const auto joining = parseJoinRequest(request.body);
                  joining ? devices->join(*joining, plainAddress(responder.clientAddress()),
                                          std::bind_front(&Responder::answer<JoinTicket>, responder))
                          : responder.fail(joining.error());
              });
    }
}

std::optional<Actor> Server::identify(const QByteArray &token) const
{
    return m_tokens.identify(token);
}

bool Server::isOpenToAll(const RequestHead &head) const
{
    return pathOf(head) == QByteArrayView(joinPath);
}

QByteArray Server::commonHeaders(const RequestHead &head) const
{
    if (!isAllowedOrigin(head.origin))
        return m_options.headers;
    return m_options.headers + "Access-Control-Allow-Origin: " + head.origin
           + "\r\nAccess-Control-Expose-Headers: Retry-After, X-Should-Retry\r\nVary: Origin\r\n";
}

std::optional<qsizetype> Server::raisedBodyLimit(const RequestHead &head) const
{
    if (isOpenToAll(head))
        return largestJoinRequest;
    for (const LargeRoute &route : m_largeRoutes) {
        if (route.path == pathOf(head) && authorize(route.operation, m_tokens.roleOf(tokenOf(head))))
            return route.maxBodyBytes;
    }
    return std::nullopt;
}

const Server::Manners *Server::mannersFor(const RequestHead &head) const
{
    const QByteArray folder = pathOf(head).toByteArray() + '/';
    for (const auto &[path, manners] : m_manners) {
        if (folder.startsWith(path))
            return &manners;
    }
    return nullptr;
}

QByteArray Server::tokenOf(const RequestHead &head) const
{
    const Manners *manners = head.bearerToken.isEmpty() ? mannersFor(head) : nullptr;
    return manners && manners->takesApiKey ? head.apiKey : head.bearerToken;
}

Response Server::responseTo(const RequestHead &head, const Error &error) const
{
    const Manners *manners = mannersFor(head);
    return manners ? manners->shapeError(error) : Response::of(error);
}

void Server::handle(const RequestHead &head, Request request, const Responder &responder)
{
    if (head.method == "OPTIONS" && !head.origin.isEmpty())
        return responder.send(answerPreflight(head));
    // No route depends on the body, and copying megabytes through QHttpServer would hold up heartbeats.
    auto match = m_router.match(head.method, head.target, {});
    if (!match)
        return responder.send(answerUnrouted(head));

    const Route &route = m_routes[match->route];
    if (const auto allowed = authorize(route.operation, request.role); !allowed) {
        if (const auto code = m_tokens.devices() ? m_tokens.devices()->codeOf(request.token) : std::nullopt)
            return responder.fail(Error::of(ErrorCode::PairingPending, causes::pairingPending(*code), *code));
        logRefusal("token_refused", responder, allowed.error());
        const auto refuse = [responder, error = withOwnFault(allowed.error(), m_tokens)] {
            responder.fail(error);
        };
        const auto actor = m_tokens.identify(request.token);
        const auto action = fromWireName<ActionKind>(QString(route.operation));
        return actor && action ? m_auditor.noteDenial(*actor, *action, refuse) : refuse();
    }
    if (!request.deviceId.isEmpty()) {
        const bool isHeartbeat = route.operation == operation::heartbeat;
        m_tokens.devices()->noteUse(request.deviceId,
                                    isHeartbeat ? Devices::Use::Heartbeat : Devices::Use::Request);
    }
    request.arguments = std::move(match->arguments);
    if (const qsizetype mark = head.target.indexOf('?'); mark >= 0)
        request.query = head.target.sliced(mark + 1);
    route.handler(request, responder);
}

bool Server::isAllowedOrigin(const QByteArray &origin) const
{
    return !origin.isEmpty() && m_options.allowedOrigins.contains(QLatin1StringView(origin));
}

Response Server::answerPreflight(const RequestHead &head) const
{
    if (!isAllowedOrigin(head.origin)) {
        return Response::of(
            Error{ErrorCode::OriginNotAllowed,
                  u"Pages from %1 may not call this server. For a browser UI, add that origin to "
                  "allowed_origins under [brain]."_s.arg(QString::fromUtf8(head.origin))});
    }
    const QByteArray names =
        head.preflightHeaders.isEmpty() ? "authorization, content-type"_ba : head.preflightHeaders;
    return {.contentType = {},
            .status = 204,
            .headers = "Access-Control-Allow-Methods: GET, POST, "
                       "DELETE\r\nAccess-Control-Allow-Private-Network: true\r\n"
                       "Access-Control-Max-Age: 600\r\nAccess-Control-Allow-Headers: "
                       + names + "\r\n"};
}

Response Server::answerUnrouted(const RequestHead &head)
{
    for (const QByteArray &method : {"GET"_ba, "POST"_ba, "DELETE"_ba}) {
        if (!m_router.match(method, head.target, {}))
            continue;
        Response response = responseTo(head, Error{ErrorCode::MethodNotAllowed,
                                                   u"This route takes %1."_s.arg(QLatin1StringView(method))});
        response.headers = "Allow: " + method + (method == "GET" ? ", HEAD\r\n" : "\r\n");
        return response;
    }
    return responseTo(head,
                      Error{ErrorCode::NotFound, u"There is no such route. Check the path and the port."_s});
}

} // namespace mimamori::http
