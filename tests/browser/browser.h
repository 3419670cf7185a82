#pragma once

#include "protocol/json.h"
#include "support/childprocess.h"

#include <QTemporaryDir>

class QWebSocket;

namespace mimamori::test {

/// Leads to loopback, but to the browser it is a host on the LAN: over plain http, not a secure context.
inline constexpr QLatin1StringView lanHost = "living-pc.test"_L1;

/// Headless Chromium with an empty profile, driven over the DevTools protocol.
class Browser : public QObject
{
    Q_OBJECT

public:
    /// Empty if Chromium is not installed.
    [[nodiscard]] static QString program();

    Browser();
    ~Browser() override;

    [[nodiscard]] bool start();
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
    void receive(const QString &message);

    QTemporaryDir m_folder;
    std::unique_ptr<ChildProcess> m_process;
    QWebSocket *m_socket;
    int m_lastId = 0;
    QHash<int, QJsonObject> m_results;
};

} // namespace mimamori::test
