#pragma once

#include "platform/tokensource.h"
#include "protocol/action.h"
#include "protocol/status.h"
#include "support/childprocess.h"
#include "support/http.h"

#include <QTemporaryDir>

namespace mimamori::test {

/// A home folder of its own with tokens and free ports, and the built programs running on it.
/// Liveness limits are lowered so that a UI may beat every 0.1 s and be dropped within a second.
class Installation
{
public:
    Installation();
    ~Installation();
    Q_DISABLE_COPY_MOVE(Installation)

    /// Sets one key of config.toml: set("liveness.expiry_max_s", "2").
    void set(const QByteArray &dottedKey, const QByteArray &tomlValue);
    [[nodiscard]] QString path(const QString &relative = {}) const;
    [[nodiscard]] QByteArray token(Role role) const;
    [[nodiscard]] QUrl brainUrl(const QString &route = {}) const;
    [[nodiscard]] QUrl webUrl(const QString &route = {}) const;

    /// Holds nothing of the developer's own settings.
    QProcessEnvironment environment;

    /// Starts one of the project's programs by name, or any other by its absolute path.
    [[nodiscard]] std::unique_ptr<ChildProcess> spawn(const QString &program,
                                                      const QStringList &arguments = {}) const;
    Finished cli(const QStringList &arguments, const QByteArray &input = {}) const;

    /// Each waits until the server is live.
    [[nodiscard]] bool startBrain();
    [[nodiscard]] bool startWeb();
    std::unique_ptr<ChildProcess> brain;
    std::unique_ptr<ChildProcess> web;

    /// For a Brain that may be down.
    [[nodiscard]] Result<Status> readStatus() const;
    /// Fails the test if the Brain does not answer, so that no check takes a dead Brain for an empty one.
    [[nodiscard]] Status status() const;
    /// Registered or not.
    [[nodiscard]] QList<ProcessStatus> processes(const QString &uiKind) const;
    /// The display state of the first target of this kind, or "none".
    [[nodiscard]] QString targetState(const QString &uiKind) const;
    /// Each entry of the audit log as "actor action result".
    [[nodiscard]] QStringList audited() const;

    Answer send(const Heartbeat &heartbeat) const;
    Answer send(const Goodbye &goodbye) const;
    /// To the Brain, as admin.
    Answer perform(const Action &action) const;
    Answer registerTarget(const TargetKey &key) const;
    Answer requestExit(const QUuid &processId) const;

private:
    QTemporaryDir m_home;
    quint16 m_brainPort;
    quint16 m_webPort;
    QMap<QByteArray, QMap<QByteArray, QByteArray>> m_tables;
};

/// From a new process that stays running for a minute.
[[nodiscard]] Heartbeat heartbeatOf(const QString &uiKind, const QString &host = u"living-pc"_s);
/// Instance locks span the machine, so a real UI needs a kind that no test beside it uses.
[[nodiscard]] QString uniqueKind(const QString &stem);

} // namespace mimamori::test
