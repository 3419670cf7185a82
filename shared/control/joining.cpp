#include "control/joining.h"

#include "access/deviceroll.h"
#include "platform/callbacks.h"
#include "platform/hostid.h"
#include "protocol/address.h"
#include "protocol/causes/devices.h"
#include "protocol/overview.h"

namespace mimamori {

Joining::Joining(QUrl server, const JoinRequest &request, QObject *parent)
    : QObject(parent)
    , m_server(std::move(server))
    , m_patience(DeviceRoll::openingTime + 1min)
{
    m_nextPoll.setSingleShot(true);
    m_nextPoll.setInterval(500ms);
    m_nextPoll.callOnTimeout(this, &Joining::poll);
    m_client.call({.url = withPath(m_server, joinPath), .body = serialize(request), .timeout = 10s},
                  [this](const Result<QJsonObject> &reply) {
                      const auto ticket = reply ? parseJoinTicket(*reply) : reply.error();
                      if (!ticket)
                          return finish(ticket.error());
                      m_ticket = *ticket;
                      m_nextPoll.start();
                      QMetaObject::invokeMethod(
                          this, [this] { Q_EMIT waiting(m_ticket.code); }, Qt::QueuedConnection);
                  });
}

QString Joining::usualName()
{
    return Host::name().left(JoinRequest::longestName);
}

// Each token is tried, since the operator may allow fewer roles than were asked for.
void Joining::poll()
{
    struct Round
    {
        Tokens allowed;
        std::optional<Error> undecided;
    };
    Join<Round> join;
    for (const auto &[eachRole, eachToken] : m_ticket.tokens.asKeyValueRange()) {
        m_client.call(
            {withPath(m_server, rolePath), eachToken},
            join.part([role = eachRole, token = eachToken](Round &round, const Result<QJsonObject> &reply) {
                if (reply)
                    round.allowed.insert(role, token);
                else if (reply.error().code != ErrorCode::Unauthorized)
                    round.undecided = reply.error();
            }));
    }
    join.then([this](const Round &round) {
        if (round.undecided)
            return m_patience.hasExpired() ? finish(*round.undecided) : m_nextPoll.start();
        finish(round.allowed.isEmpty() ? Error::of(ErrorCode::Unauthorized, causes::joinRefused())
                                       : Result(round.allowed));
    });
}

// Queued, so that no network code is on the stack when a slot deletes this.
void Joining::finish(const Result<Tokens> &tokens)
{
    QMetaObject::invokeMethod(this, [this, tokens] { Q_EMIT finished(tokens); }, Qt::QueuedConnection);
}

} // namespace mimamori
