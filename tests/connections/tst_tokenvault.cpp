#include "connections/tokenvault.h"
#include "support/childprocess.h"
#include "support/testing.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusObjectPath>
#include <QDir>
#include <QDirIterator>
#include <QTemporaryDir>

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

/// Against the real gnome-keyring on a bus of its own: absent, then unlocked, frozen and locked.
class TokenVaultTest : public QObject
{
    Q_OBJECT

    QTemporaryDir home;
    std::optional<ChildProcess> bus;
    std::optional<ChildProcess> keyring;
    const QString id = u"living-pc"_s;
    const QByteArray token = "a-token-that-was-typed-in";

    template <typename T, typename Begin>
    static Result<T> outcomeOf(Begin begin)
    {
        const auto outcome = std::make_shared<std::optional<Result<T>>>();
        begin([outcome](const Result<T> &result) { *outcome = result; });
        return waitUntil([&] { return outcome->has_value(); }) ? **outcome
                                                               : Error{ErrorCode::Failed, u"no answer"_s};
    }
    Result<QByteArray> read(TokenVault &vault) const
    {
        return outcomeOf<QByteArray>([&](const auto &done) { vault.read(id, done); });
    }
    Result<QByteArray> readInNextRun() const
    {
        TokenVault vault;
        return read(vault);
    }
    Result<> write(TokenVault &vault) const
    {
        return outcomeOf<std::monostate>([&](const auto &done) { vault.write(id, token, done); });
    }

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE(!findTool(u"dbus-daemon"_s).isEmpty(), "dbus-daemon is not installed");
        REQUIRE(!findTool(u"gnome-keyring-daemon"_s).isEmpty(), "gnome-keyring is not installed");
        const QByteArray address = "unix:path=" + home.filePath(u"bus"_s).toUtf8();
        for (const char *name : {"HOME", "XDG_RUNTIME_DIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME"})
            qputenv(name, home.path().toUtf8());
        for (const char *name :
             {"DISPLAY", "WAYLAND_DISPLAY", "XDG_CURRENT_DESKTOP", "DESKTOP_SESSION", "KDE_SESSION_VERSION"})
            qunsetenv(name);
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);

        // It names no service folder, so nothing is started on demand.
        writeFile(home.filePath(u"bus.conf"_s),
                  "<busconfig><listen>" + address
                      + "</listen><policy context='default'><allow own='*'/>"
                        "<allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>");
        bus.emplace(findTool(u"dbus-daemon"_s),
                    QStringList{u"--print-address"_s, "--config-file="_L1 + home.filePath(u"bus.conf"_s)},
                    QProcessEnvironment::systemEnvironment());
        EVENTUALLY(bus->output().contains("unix:"_L1));
    }

    void withNoKeychainATokenLastsForThisRun()
    {
        TokenVault vault;
        VERIFY_CONTAINS(failureOf(write(vault)),
                        "no keychain that answers. The token is kept only until you quit."_L1);
        QCOMPARE(*read(vault), token);
        VERIFY_CONTAINS(failureOf(readInNextRun()), "no keychain"_L1);
    }

    void anUnlockedKeychainKeepsATokenUntilItIsRemoved()
    {
        keyring.emplace(findTool(u"gnome-keyring-daemon"_s),
                        QStringList{u"--foreground"_s, u"--unlock"_s, u"--components=secrets"_s},
                        QProcessEnvironment::systemEnvironment());
        keyring->write("password");
        keyring->closeInput();
        EVENTUALLY(readInNextRun() == QByteArray());

        TokenVault vault;
        VERIFY_OK(write(vault));
        QVERIFY(readInNextRun() == token);
        VERIFY_OK(outcomeOf<std::monostate>([&](const auto &done) { vault.remove(id, done); }));
        QVERIFY(read(vault) == QByteArray());
        VERIFY_OK(write(vault));
    }

    void aFrozenKeychainHangsNothing()
    {
        keyring->sendSignal(SIGSTOP);
        const auto outcome = readInNextRun();
        keyring->sendSignal(SIGCONT);
        VERIFY_CONTAINS(failureOf(outcome), "no keychain that answers"_L1);
    }

    void aLockedKeychainIsNotTakenForAnEmptyOne()
    {
        QDBusMessage lock =
            QDBusMessage::createMethodCall(u"org.freedesktop.secrets"_s, u"/org/freedesktop/secrets"_s,
                                           u"org.freedesktop.Secret.Service"_s, u"Lock"_s);
        lock << QVariant::fromValue(QList{QDBusObjectPath("/org/freedesktop/secrets/collection/login")});
        QCOMPARE(QDBusConnection::sessionBus().call(lock).type(), QDBusMessage::ReplyMessage);

        VERIFY_CONTAINS(failureOf(readInNextRun()), "locked"_L1);
        TokenVault vault;
        VERIFY_CONTAINS(failureOf(write(vault)), "locked"_L1);
        QCOMPARE(*read(vault), token);
    }

    void noFileEverHeldTheToken()
    {
        int count = 0;
        for (QDirIterator files(home.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext(); ++count)
            QVERIFY2(!readFile(files.next()).contains(token), qPrintable(files.filePath()));
        QVERIFY(count > 1);
    }
};

QTEST_GUILESS_MAIN(TokenVaultTest)
#include "tst_tokenvault.moc"
