#include "routes/gatewayroutes.h"

#include "access/authority.h"
#include "gateway/errorshapes.h"
#include "protocol/causes/gateway.h"
#include "routes/bodyparser.h"

namespace mimamori {

void addGatewayRoutes(http::Server &server, Assistant &assistant, gateway::Gateway &gateway)
{
    using gateway::Protocol;
    using http::Method;
    using http::Request;
    using http::Responder;

    const auto speak = [&](const QString &path, Protocol protocol) {
        server.setManners(path, {.shapeError = std::bind_front(gateway::errorResponse, protocol),
                                 .takesApiKey = protocol == Protocol::Messages});
    };
    const auto parser = std::make_shared<BodyParser>(assistant.memory());
    for (const gateway::Route &route : gateway::postRoutes) {
        speak(route.path, route.protocol);
        server.routeLarge(route.path, operation::relay, assistant.limits().maxBodyBytes,
                          [&gateway, &route, parser](const Request &request, const Responder &responder) {
                              parser->read(request.body, responder,
                                           std::bind_front(gateway::Parcel::parse, route),
                                           std::bind_front(&gateway::Gateway::send, &gateway, responder));
                          });
    }

    const auto routeOfOllama = [&](Method method, const QString &path, const auto &handle) {
        speak(path, Protocol::Ollama);
        server.route(method, path, operation::relay,
                     [handle](const Request &, const Responder &responder) { handle(responder); });
    };
    routeOfOllama(Method::Get, u"/api/tags"_s, std::bind_front(&gateway::Gateway::listModels, &gateway));
    routeOfOllama(Method::Get, u"/api/version"_s, [&gateway](const Responder &responder) {
        gateway.ask(responder, Protocol::Ollama, u"/api/version"_s);
    });

    const auto refuse = [&](Method method, const QString &path, const Cause &why) {
        routeOfOllama(method, path, [why](const Responder &responder) {
            responder.fail(Error::of(ErrorCode::Forbidden, why));
        });
    };
    for (const QString &path : {u"/api/pull"_s, u"/api/create"_s, u"/api/copy"_s, u"/api/push"_s})
        refuse(Method::Post, path, causes::changeNotRelayed());
    refuse(Method::Delete, u"/api/delete"_s, causes::changeNotRelayed());
    refuse(Method::Get, u"/api/ps"_s, causes::viewNotRelayed());
}

} // namespace mimamori
