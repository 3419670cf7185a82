#pragma once

#include "support/installation.h"

namespace mimamori::test {

/// A network namespace at the far end of a virtual cable from this one, whose programs are given the tokens
/// and addresses of an installation here. It takes a network namespace of the test's own.
class OtherHost
{
public:
    enum class Cut {
        DropPackets, ///< Neither side is told.
        LinkDown,
    };

    /// Makes the installation's servers listen where the other host reaches them.
    explicit OtherHost(Installation &home);
    ~OtherHost();
    Q_DISABLE_COPY_MOVE(OtherHost)

    [[nodiscard]] std::unique_ptr<ChildProcess> spawn(const QString &path,
                                                      const QStringList &arguments) const;

    /// What runs a command there when it is put before it.
    [[nodiscard]] QStringList launcher() const;

    void cut(Cut how) const;
    void heal() const;

    /// This host, as the other one reaches it.
    [[nodiscard]] static QString addressOfHere();
    /// Nothing listens there.
    [[nodiscard]] static QUrl url();
    /// The inodes of the sockets here that are still connecting to it.
    [[nodiscard]] static QStringList attemptsFromHere();
    /// How many connections with it the servers here still hold.
    [[nodiscard]] static qsizetype connectionsHeldHere();

private:
    void runHere(const QString &ipCommands) const;
    void runThere(const QString &ipCommands) const;
    void setNeighbours(const QString &nearHardware, const QString &farHardware) const;

    QTemporaryDir m_home;
    QProcessEnvironment m_environment;
    ChildProcess m_keeper;
};

} // namespace mimamori::test
