#pragma once

#include "protocol/overview.h"
#include "support/installation.h"
#include "support/testing.h"

#define REQUIRE_SYSTEMD()                                                                                    \
    REQUIRE(::mimamori::test::Account::managerPid() > 0,                                                     \
            "This takes tests/tools/with-systemd.sh, run as root with systemd, namespaces and cgroup v2.")

namespace mimamori::test {

inline const QString brainUnit = u"mimamori-brain.service"_s;
inline const QString webUnit = u"mimamori-web.service"_s;

/// An installation in the account that with-systemd.sh provides. Its units go when it does.
class Account : public Installation
{
public:
    Account();
    ~Account();
    Q_DISABLE_COPY_MOVE(Account)

    /// 0 outside with-systemd.sh, where nothing here may be used.
    [[nodiscard]] static qint64 managerPid();
    [[nodiscard]] static QString unitPath(const QString &relative);

    /// The copy of mimamori that this account can read.
    Finished run(const QStringList &arguments) const;
    Finished run(const QString &commandLine) const { return run(QProcess::splitCommand(commandLine)); }
    [[nodiscard]] ServiceStatus service() const;

    Finished systemctl(const QString &commandLine) const;
    [[nodiscard]] QString property(const QString &unit, const QString &name) const;
    [[nodiscard]] qint64 mainPid(const QString &unit) const
    {
        return property(unit, u"MainPID"_s).toLongLong();
    }
    /// Writes a unit or a drop-in, and reloads the manager.
    void define(const QString &relative, const QByteArray &text) const;
};

/// Does nothing for a pid that names no single process.
void signalProcess(qint64 pid, int signalNumber);

} // namespace mimamori::test
