#pragma once

#include "platform/homepaths.h"
#include "protocol/result.h"

#include <QUrl>

namespace mimamori {

/// A mimamori-web on another host. Its token is in the TokenVault, under its id.
struct Connection
{
    QString id;
    QString name;
    QUrl url;

    bool operator==(const Connection &) const = default;
};

/// connections.json. A change that cannot be stored changes nothing.
class ConnectionStore
{
public:
    explicit ConnectionStore(const HomePaths &paths);

    /// After an error there are no connections. A damaged file is set aside; one that cannot be opened or is
    /// of a newer format is left as it is, and changes are refused.
    Result<> load();

    [[nodiscard]] QList<Connection> connections() const { return m_content.connections; }
    /// Empty for this computer.
    [[nodiscard]] QString currentId() const { return m_content.currentId; }

    /// Adds it, or replaces the one with its id.
    Result<> save(const Connection &connection);
    Result<> remove(const QString &id);
    Result<> setCurrent(const QString &id);

    /// With a new id.
    [[nodiscard]] static Connection create(const QString &name, const QUrl &url);

private:
    struct Content
    {
        QList<Connection> connections;
        QString currentId;

        void forgetUnknownCurrent();
    };

    [[nodiscard]] Result<Content> read() const;
    Result<> write(Content content);

    QString m_path;
    Content m_content;
    std::optional<Error> m_untouchable;
};

} // namespace mimamori
