#include "routes/routes.h"

#include "access/authority.h"
#include "brain.h"
#include "routes/askroutes.h"
#include "routes/conversationroutes.h"
#include "routes/gatewayroutes.h"
#include "routes/metrics.h"
#include "routes/openairoutes.h"
#include "routes/statusreport.h"

namespace mimamori {
namespace {

using http::Method;
using http::Request;
using http::Responder;
using http::Response;

void addUiRoutes(http::Server &server, MonitorDriver &driver)
{
    server.route(Method::Post, heartbeatPath, operation::heartbeat,
                 [&](const Request &request, const Responder &responder) {
                     const auto heartbeat = parseHeartbeat(request.body);
                     if (const auto taken =
                             heartbeat ? driver.receive(*heartbeat, responder) : heartbeat.error();
                         !taken) {
                         server.logRefusal("heartbeat_refused", responder, taken.error());
                         responder.fail(taken.error());
                     }
                 });
    server.route(Method::Post, goodbyePath, operation::goodbye,
                 [&](const Request &request, const Responder &responder) {
                     const auto goodbye = parseGoodbye(request.body);
                     if (!goodbye)
                         return responder.fail(goodbye.error());
                     driver.apply([&](Monitor &monitor, Now now) { monitor.receive(*goodbye, now); });
                     responder.send(Response::of(QJsonObject()));
                 });
}

http::Server::Handler reportOn(Brain &brain, StatusReport::Format format)
{
    return [report = std::make_shared<StatusReport>(brain, format)](
               const Request &, const Responder &responder) { report->sendTo(responder); };
}

void addViewRoutes(http::Server &server, http::ChangeFeed &changes, Brain &brain)
{
    server.route(
        Method::Get, statusPath, operation::status,
        reportOn(brain, [](const Status &status, const Counters &) { return Response{serialize(status)}; }));
    server.route(Method::Get, eventsPath, operation::events,
                 [&](const Request &, const Responder &responder) { changes.subscribe(responder); });
    server.route(Method::Get, u"/metrics"_s, operation::metrics,
                 reportOn(brain, [](const Status &status, const Counters &counters) {
                     return Response{formatMetrics(status, counters),
                                     "text/plain; version=0.0.4; charset=utf-8"_ba};
                 }));
    server.route(Method::Get, u"/health/ready"_s, operation::ready,
                 [&](const Request &, const Responder &responder) {
                     const auto obstacle = brain.describeSelf().notReady;
                     Response response =
                         obstacle ? Response::of(*obstacle) : Response::of(QJsonObject{{u"ready"_s, true}});
                     response.status = obstacle ? 503 : 200;
                     responder.send(response);
                 });
}

} // namespace

void addBrainRoutes(http::Server &server, http::ChangeFeed &changes, Brain &brain)
{
    addUiRoutes(server, brain.driver());
    addViewRoutes(server, changes, brain);
    addAskRoutes(server, brain.assistant());
    addConversationRoutes(server, brain.assistant());
    addOpenAiRoutes(server, brain.assistant(), brain.gateway());
    addGatewayRoutes(server, brain.assistant(), brain.gateway());
    server.routeIdentity([] { return QJsonObject{{u"program"_s, u"mimamori-brain"_s}}; });
    for (const ActionKind kind : allValues<ActionKind>()) {
        if (isServedByBrain(kind))
            server.routeAction(kind, {},
                               [&](const ActionRequest &action, const Request &, const Responder &) {
                                   brain.perform(action);
                               });
    }
}

} // namespace mimamori
