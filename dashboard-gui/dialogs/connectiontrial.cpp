#include "dialogs/connectiontrial.h"

#include "feed/source.h"
#include "model/devicesview.h"
#include "protocol/address.h"

namespace mimamori {

ConnectionTrial::ConnectionTrial(QUrl url)
    : m_url(std::move(url))
{
    m_nextKnock.setSingleShot(true);
    m_nextKnock.setInterval(2s);
    m_nextKnock.callOnTimeout(this, &ConnectionTrial::knock);
}

ConnectionTrial::~ConnectionTrial() = default;

void ConnectionTrial::tryToken(const QByteArray &token)
{
    m_source = Source::remote(m_url, token);
    m_source->controller->readOverview([this, token](const Result<Overview> &overview) {
        finish(overview ? Result(token) : overview.error());
    });
}

// The Brain takes requests to join too, and the operator would then allow one that is of no use here.
void ConnectionTrial::join(const QList<Role> &roles)
{
    m_roles = roles;
    m_client.call({withPath(m_url, livePath)}, [this](const Result<QJsonObject> &identity) {
        if (!identity)
            return finish(identity.error());
        identity->value("program"_L1) == "mimamori-web"_L1 ? knock() : finish(Error{ErrorCode::NotFound});
    });
}

void ConnectionTrial::knock()
{
    m_joining = std::make_unique<Joining>(m_url, JoinRequest{Joining::usualName(), m_roles});
    connect(m_joining.get(), &Joining::waiting, this, [this](const QString &code) {
        Q_EMIT progressed(DevicePhrases::showDigits(), DevicePhrases::grouped(code));
    });
    connect(m_joining.get(), &Joining::finished, this, &ConnectionTrial::conclude);
}

void ConnectionTrial::conclude(const Result<Joining::Tokens> &tokens)
{
    if (tokens)
        return finish(tokens->value(Role::Admin, tokens->value(Role::View)));
    const ErrorCode code = tokens.error().code;
    if (code != ErrorCode::PairingClosed && code != ErrorCode::TooManyWaiting)
        return finish(tokens.error());
    m_nextKnock.start();
    Q_EMIT progressed(
        code == ErrorCode::PairingClosed ? DevicePhrases::doorIsClosed() : DevicePhrases::crowded(), {});
}

// Queued, so that no network code is on the stack when a slot deletes this.
void ConnectionTrial::finish(const Result<QByteArray> &token)
{
    QMetaObject::invokeMethod(
        this, [this, token] { token ? Q_EMIT succeeded(*token) : Q_EMIT failed(token.error()); },
        Qt::QueuedConnection);
}

} // namespace mimamori
