#pragma once

#include "platform/tokensource.h"

#include <QMap>
#include <QObject>

class QFileSystemWatcher;
class QTimer;

namespace mimamori {

class Devices;

/// The tokens that this host holds.
class TokenStore : public QObject
{
    Q_OBJECT

public:
    TokenStore(const QProcessEnvironment &environment, const HomePaths &paths, QObject *parent = nullptr);
    /// Tokens that were typed in, and come from no file.
    explicit TokenStore(const QMap<Role, QByteArray> &typed, QObject *parent = nullptr);

    /// What a server needs: all three, and all different. Fails with InvalidSettings.
    [[nodiscard]] Result<> checkComplete() const;
    [[nodiscard]] Result<QByteArray> token(Role role) const { return slot(role).token; }
    /// The view token where this host holds it, or else the admin token.
    [[nodiscard]] Result<QByteArray> readingToken() const;
    /// The admin token, or else whichever there is, so that the refusal is the authority table's.
    [[nodiscard]] Result<QByteArray> actingToken() const;
    [[nodiscard]] const TokenSource &source(Role role) const { return slot(role).source; }

    /// For a server: from now on, the tokens of these devices count too.
    void admitDevices(Devices *devices) { m_devices = devices; }
    [[nodiscard]] Devices *devices() const { return m_devices; }

    /// Takes the same time whichever bytes match.
    [[nodiscard]] std::optional<Role> roleOf(QByteArrayView presented) const;
    [[nodiscard]] std::optional<Actor> identify(QByteArrayView presented) const;

    /// Reads the files again. A role whose file has become unusable has no valid token until it is mended.
    void reload();
    /// From now on, reloads whenever a file changes. The tokens stay while their whole home is missing, so
    /// that the heartbeats go on and the operator can be told.
    void watch();

    /// 256 random bits, as the content of a token file.
    [[nodiscard]] static QByteArray generate();

Q_SIGNALS:
    /// The role's former token no longer counts.
    void revoked(mimamori::Role role);
    /// A token has become usable or unusable, or another one.
    void changed();

private:
    struct Slot
    {
        TokenSource source;
        Result<QByteArray> token;
    };

    [[nodiscard]] const Slot &slot(Role role) const { return m_slots.at(static_cast<std::size_t>(role)); }
    [[nodiscard]] std::vector<Result<QByteArray>> readAll() const;
    void renewWatches();

    QString m_home;
    std::vector<Slot> m_slots;
    Devices *m_devices = nullptr;
    QFileSystemWatcher *m_watcher = nullptr;
    QTimer *m_poll = nullptr;
};

} // namespace mimamori
