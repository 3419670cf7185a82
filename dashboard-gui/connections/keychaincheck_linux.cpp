#include "connections/keychaincheck.h"

#include "protocol/literals.h"

#include <QDBusConnection>
#include <QDBusObjectPath>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>

namespace mimamori {
namespace {

constexpr int timeoutMs = 2000;

template <typename Value, typename Done>
void callSecretService(QObject *context, const QString &path, const QString &interface, const QString &method,
                       const QVariantList &arguments, const Done &done)
{
    QDBusMessage call = QDBusMessage::createMethodCall(u"org.freedesktop.secrets"_s, path, interface, method);
    call.setArguments(arguments);
    const QDBusPendingReply<Value> reply = QDBusConnection::sessionBus().asyncCall(call, timeoutMs);
    // With no bus at all, Qt gives a call that has failed already, and no watcher ever reports it.
    if (reply.isFinished())
        return done(reply);
    auto *watcher = new QDBusPendingCallWatcher(reply, context);
    QObject::connect(watcher, &QDBusPendingCallWatcher::finished, context, [watcher, done] {
        watcher->deleteLater();
        done(*watcher);
    });
}

} // namespace

void checkKeychain(QObject *context, const std::function<void(KeychainState)> &done)
{
    const auto readLock = [done](const QDBusPendingReply<QDBusVariant> &locked) {
        if (locked.isError())
            return done(KeychainState::Absent);
        done(locked.value().variant().toBool() ? KeychainState::Locked : KeychainState::Open);
    };
    const auto readDefault = [context, done, readLock](const QDBusPendingReply<QDBusObjectPath> &keyring) {
        if (keyring.isError() || keyring.value().path() == "/"_L1)
            return done(KeychainState::Absent);
        callSecretService<QDBusVariant>(context, keyring.value().path(), u"org.freedesktop.DBus.Properties"_s,
                                        u"Get"_s, {u"org.freedesktop.Secret.Collection"_s, u"Locked"_s},
                                        readLock);
    };
    callSecretService<QDBusObjectPath>(context, u"/org/freedesktop/secrets"_s,
                                       u"org.freedesktop.Secret.Service"_s, u"ReadAlias"_s, {u"default"_s},
                                       readDefault);
}

} // namespace mimamori
