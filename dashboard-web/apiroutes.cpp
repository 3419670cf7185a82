#include "apiroutes.h"

#include "access/authority.h"
#include "control/periodcache.h"
#include "model/language.h"
#include "overviewreaders.h"
#include "pagedevices.h"
#include "pageview.h"
#include "platform/callbacks.h"
#include "platform/clock.h"
#include "protocol/json.h"

namespace mimamori {

namespace {

using http::Method;
using http::Request;
using http::Responder;
using http::Response;

constexpr int mostRowsOnPage = 2000;

/// The page names its reader's language, and then gets words along with the facts.
std::optional<Language> languageOf(const Request &request)
{
    return fromWireName<Language>(request.parameter("language"_L1));
}

bool canOperate(const Request &request)
{
    return bool(authorize(wireName(ActionKind::StopBrain), request.role));
}

Response writePageView(const Request &request, PeriodCache *periods, LocalController *controller,
                       const Overview &overview)
{
    const auto wishes = [&](QLatin1StringView filter, QLatin1StringView limit) {
        return ListWishes{request.parameter(filter),
                          std::min(request.parameter(limit).toInt(), mostRowsOnPage),
                          request.parameter("open"_L1).split(u',', Qt::SkipEmptyParts)};
    };
    const ReaderLanguage language(languageOf(request).value_or(Language::English));
    const HistorySpan span =
        fromWireName<HistorySpan>(request.parameter("span"_L1)).value_or(HistoryStrip::usualSpan);
    QJsonObject view = pageView(overview, periods->covering(HistoryStrip::lengthOf(span), systemNow().wall),
                                {wishes("targets_filter"_L1, "targets_limit"_L1),
                                 wishes("unregistered_filter"_L1, "unregistered_limit"_L1), span});
    const auto devices = overview.canOperate ? std::optional(controller->listDevices()) : std::nullopt;
    view.insert("devices"_L1, pageDevices(DevicesView::of(Scene::of(overview), devices, request.deviceId)));
    return Response::of(view);
}

Response withReport(const Result<ActionOutcome> &outcome, Language language)
{
    const ReaderLanguage reader(language);
    QJsonObject body = outcome ? toJson(*outcome) : QJsonObject{{u"error"_s, toJson(outcome.error())}};
    body.insert("report"_L1, pageReport(outcome));
    Response response = outcome ? Response() : Response::of(outcome.error());
    response.body = toCompactJson(body);
    return response;
}

void addTimelineRoutes(http::Server &server, Controller &controller)
{
    const auto route = [&server](const QString &path, const auto &handle) {
        server.route(Method::Get, path, operation::timeline,
                     [handle](const Request &request, const Responder &responder) {
                         const auto query =
                             TimelineQuery::parse(std::bind_front(&Request::parameter, &request));
                         query ? handle(*query, request, responder) : responder.fail(query.error());
                     });
    };
    route(timelinePath,
          [&controller](const TimelineQuery &query, const Request &, const Responder &responder) {
              controller.readTimeline(query, std::bind_front(&Responder::answer<TimelinePage>, responder));
          });
    route(periodsPath,
          [&controller](const TimelineQuery &query, const Request &, const Responder &responder) {
              controller.readPeriods(query.since.value_or(systemNow().wall - 24h),
                                     std::bind_front(&Responder::answer<Periods>, responder));
          });
    route(u"/api/page-timeline"_s,
          [&controller](const TimelineQuery &query, const Request &request, const Responder &responder) {
              controller.readTimeline(query, [query, responder, language = languageOf(request)](
                                                 const Result<TimelinePage> &page) {
                  const ReaderLanguage reader(language.value_or(Language::English));
                  responder.send(Response::of(pageTimeline(query, page, systemNow().wall)));
              });
          });
}

void addDeviceRoutes(http::Server &server, Controller &controller)
{
    server.route(Method::Get, devicesPath, operation::listDevices,
                 [&controller](const Request &, const Responder &responder) {
                     controller.readDevices(std::bind_front(&Responder::answer<DeviceList>, responder));
                 });
    server.route(Method::Get, invitationPath, operation::listDevices,
                 [&controller](const Request &, const Responder &responder) {
                     controller.readInvitation(std::bind_front(&Responder::answer<Invitation>, responder));
                 });
    server.route(Method::Get, u"/api/page-invitation"_s, operation::listDevices,
                 [&controller](const Request &request, const Responder &responder) {
                     struct Reading
                     {
                         Result<Invitation> invitation;
                         Result<Overview> overview;
                     };
                     Join<Reading> join;
                     controller.readInvitation(join.partFor(&Reading::invitation));
                     controller.readOverview(join.partFor(&Reading::overview));
                     join.then([responder, language = languageOf(request)](const Reading &read) {
                         const ReaderLanguage reader(language.value_or(Language::English));
                         responder.send(Response::of(pageInvitation(InvitationView::of(
                             read.invitation, {.isBrainUp = read.overview && read.overview->status}))));
                     });
                 });
}

void addActionRoutes(http::Server &server, LocalController &controller)
{
    const auto perform = [&](ActionRequest action, const Request &request, const Responder &responder) {
        if (const auto language = languageOf(request)) {
            action.answer = [responder, language](const Result<ActionOutcome> &outcome) {
                responder.send(withReport(outcome, *language));
            };
        }
        controller.performFor(action);
    };
    for (const ActionKind kind : allValues<ActionKind>()) {
        if (isServedByWeb(kind))
            server.routeAction(kind, apiPrefix, perform);
    }
}

} // namespace

void addApiRoutes(http::Server &server, http::ChangeFeed &changes, LocalController &controller)
{
    const auto readers = std::make_shared<OverviewReaders>(controller);
    const auto periods = std::make_shared<PeriodCache>(controller);
    QObject::connect(periods.get(), &PeriodCache::changed, &changes, &http::ChangeFeed::notify);
    server.route(Method::Get, overviewPath, operation::overview,
                 [readers, &controller](const Request &request, const Responder &responder) {
                     if (request.parameter(cardsParameter) == "true"_L1)
                         controller.askForCards();
                     readers->add({responder, canOperate(request), {}, [](const Overview &overview) {
                                       return Response{serialize(overview)};
                                   }});
                 });
    server.route(Method::Get, u"/api/page-view"_s, operation::overview,
                 [readers, periods, &controller](const Request &request, const Responder &responder) {
                     if (request.parameter(cardsParameter) == "true"_L1)
                         controller.askForCards();
                     readers->add({responder, canOperate(request),
                                   request.deviceId.toUtf8() + '?' + request.query,
                                   std::bind_front(writePageView, request, periods.get(), &controller)});
                 });

    server.route(Method::Get, overviewEventsPath, operation::events,
                 [&](const Request &, const Responder &responder) { changes.subscribe(responder); });
    QObject::connect(&changes, &http::ChangeFeed::audienceChanged, &controller, &Controller::setWatching);
    QObject::connect(&controller, &Controller::changed, &changes, &http::ChangeFeed::notify);

    addTimelineRoutes(server, controller);
    addDeviceRoutes(server, controller);
    addActionRoutes(server, controller);
}

} // namespace mimamori
