#pragma once

#include "connections/connectionstore.h"
#include "connections/tokenvault.h"
#include "feed/feed.h"
#include "look/parts.h"

#include <QFileSystemWatcher>

namespace mimamori {

/// Lists this computer and the saved connections, and gives the feed the chosen one.
class ConnectionSwitcher : public Chooser
{
    Q_OBJECT

public:
    ConnectionSwitcher(Feed &feed, HomePaths paths, const QProcessEnvironment &environment);

    /// Connects to the one that was chosen last.
    void start();
    void addConnection() { openDialog(std::nullopt); }
    void editConnection() { openDialog(current()); }
    void reconnect();

    /// Nothing for this computer.
    [[nodiscard]] std::optional<Connection> current() const;

Q_SIGNALS:
    void reported(const mimamori::Look &outcome);
    /// What was reported is no longer so.
    void withdrawn(const mimamori::Look &outcome);

private:
    void choose(int index);
    void openDialog(const std::optional<Connection> &edited);
    void save(const Connection &connection, const QByteArray &token);
    void connectLocally();
    void fillList();
    [[nodiscard]] static Look lookOf(const Error &error);
    bool check(const Result<> &result);

    Feed &m_feed;
    HomePaths m_paths;
    QProcessEnvironment m_environment;
    ConnectionStore m_store;
    TokenVault m_vault;
    std::weak_ptr<Source> m_localSource; ///< Alive while the feed follows it.
    std::optional<Error> m_reportedFault;
    QString m_otherHost;
    QString m_currentId;
    int m_attempt = 0;
    QTimer m_localRetry;
    QFileSystemWatcher m_settingsWatcher;
};

} // namespace mimamori
