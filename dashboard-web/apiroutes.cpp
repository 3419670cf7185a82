#include "apiroutes.h"

#include "home/authority.h"
#include "overviewreaders.h"

namespace mimamori {

using http::Method;
using http::Request;
using http::Responder;

void addApiRoutes(http::Server &server, http::ChangeFeed &changes, LocalController &controller)
{
    server.route(Method::Get, overviewPath, operation::overview,
                 [readers = std::make_shared<OverviewReaders>(controller)](const Request &request,
                                                                           const Responder &responder) {
                     readers->add(responder, bool(authorize(wireName(ActionKind::StopBrain), request.role)));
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
