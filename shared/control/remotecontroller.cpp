#include "control/remotecontroller.h"

#include "protocol/address.h"

namespace mimamori {

RemoteController::RemoteController(const QUrl &webUrl, const TokenStore &tokens)
    : m_webUrl(webUrl)
    , m_tokens(tokens)
    , m_changes([webUrl] { return withPath(webUrl, overviewEventsPath); },
                [&tokens] { return tokens.readingToken(); })
{
    connect(&m_changes, &ChangeStream::changed, this, &Controller::changed);
}

void RemoteController::readOverview(const Callback<Overview> &done)
{
    const auto token = m_tokens.readingToken();
    if (!token)
        return done(token.error());
    HttpRequest request{withPath(m_webUrl, overviewPath), *token};
    if (std::exchange(m_wantsCards, false))
        request.url.setQuery(cardsParameter + "=true"_L1);
    m_reads.read(request, parseOverview, [this, done](Result<Overview> overview) {
        // The server spoke of the token that read, and this host may hold a stronger one.
        if (overview && m_tokens.token(Role::Admin))
            overview->canOperate = true;
        done(overview);
    });
}

void RemoteController::readTimeline(const TimelineQuery &query, const Callback<TimelinePage> &done)
{
    const auto token = m_tokens.readingToken();
    token ? m_reads.read({urlOf(timelinePath, query), *token}, parseTimelinePage, done) : done(token.error());
}

void RemoteController::readPeriods(Timestamp since, const Callback<Periods> &done)
{
    const auto token = m_tokens.readingToken();
    token ? m_reads.read({urlOf(periodsPath, {since}), *token}, parsePeriods, done) : done(token.error());
}

void RemoteController::readDevices(const Callback<DeviceList> &done)
{
    const auto token = m_tokens.actingToken();
    token ? m_reads.read({withPath(m_webUrl, devicesPath), *token}, parseDeviceList, done)
          : done(token.error());
}

void RemoteController::readInvitation(const Callback<Invitation> &done)
{
    const auto token = m_tokens.actingToken();
    token ? m_reads.read({.url = withPath(m_webUrl, invitationPath), .token = *token, .timeout = 20s},
                         parseInvitation, done)
          : done(token.error());
}

void RemoteController::perform(const Action &action, const Callback<ActionOutcome> &done)
{
    const auto token = m_tokens.actingToken();
    if (!token)
        return done(token.error());
    m_actions.call({withPath(m_webUrl, apiPrefix + actionPath(action.kind)), *token, serialize(action), 15s},
                   [done](const Result<QJsonObject> &reply) {
                       done(reply ? parseActionOutcome(*reply) : reply.error());
                   });
}

QUrl RemoteController::urlOf(const QString &path, const TimelineQuery &query) const
{
    QUrl url = withPath(m_webUrl, path);
    url.setQuery(query.toQueryString());
    return url;
}

} // namespace mimamori
