#include "apiroutes.h"

#include "home/authority.h"

namespace mimamori {

using http::Method;
using http::Request;
using http::Responder;

void addApiRoutes(http::Server &server, http::ChangeFeed &changes, LocalController &controller)
{
    server.route(Method::Get, overviewPath, operation::overview,
                 [&](const Request &request, const Responder &responder) {
                     const bool canOperate = bool(authorize(wireName(ActionKind::StopBrain), request.role));
                     controller.readOverview([responder, canOperate](Result<Overview> overview) {
                         if (overview)
                             overview->canOperate = canOperate;
                         responder.answer(overview);
                     });
                 });

    server.route(Method::Get, overviewEventsPath, operation::events,
                 [&](const Request &, const Responder &responder) { changes.subscribe(responder); });
    QObject::connect(&changes, &http::ChangeFeed::audienceChanged, &controller, &Controller::setWatching);
    QObject::connect(&controller, &Controller::changed, &changes, &http::ChangeFeed::notify);

    for (const ActionKind kind : allValues<ActionKind>()) {
        if (isControlAction(kind))
            continue;
        server.routeAction(kind, apiPrefix,
                           [&](const Action &action, const Request &request, const Responder &responder) {
                               controller.performAs(request.token, action,
                                                    [responder](const Result<ActionOutcome> &outcome) {
                                                        responder.answer(outcome);
                                                    });
                           });
    }
}

} // namespace mimamori
