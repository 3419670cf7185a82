#pragma once

#include "protocol/json.h"

#include <QProcess>
#include <QTemporaryDir>

namespace mimamori::test {

/// Leads to loopback, but to the browser it is a host on the LAN: over plain http, not a secure context.
inline constexpr QLatin1StringView lanHost = "living-pc.test"_L1;

/// Headless Chromium with an empty profile, driven over the DevTools protocol through a pipe.
class Browser : public QObject
{
    Q_OBJECT

public:
    /// Empty if Chromium is not installed.
    [[nodiscard]] static QString program();

    Browser();
    ~Browser() override;

    /// The launcher is a command that runs it on another host. It reaches nothing but that one address.
    [[nodiscard]] bool start(const QStringList &launcher = {}, const QString &address = u"127.0.0.1"_s);
    /// Runs the event loop until the result is there. Empty if the command failed.
    QJsonObject call(const QString &method, const QJsonObject &parameters = {}, const QString &session = {});
    /// For a command that is never answered.
    int send(const QString &method, const QJsonObject &parameters = {}, const QString &session = {});
    /// Storage and cookies of its own, like another user's. Closing it closes its tabs.
    [[nodiscard]] QString openProfile();
    void closeProfile(const QString &profile);

Q_SIGNALS:
    void notified(const QString &session, const QString &method, const QJsonObject &parameters);

private:
    void receive();

    QTemporaryDir m_folder;
    QProcess m_process;
    QByteArray m_unread;
    int m_lastId = 0;
    QHash<int, QJsonObject> m_results;
};

} // namespace mimamori::test
