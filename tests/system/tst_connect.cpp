#include "protocol/overview.h"
#include "support/fixtures.h"
#include "support/installation.h"
#include "support/testing.h"

#include <QDir>

using namespace mimamori;
using namespace mimamori::test;

/// The command line on a host without the Brain.
class ConnectTest : public QObject
{
    Q_OBJECT

    Installation server;
    std::optional<Installation> client;

    Finished connectWith(const QByteArray &tokens) const
    {
        return client->cli({u"connect"_s, server.webUrl().authority() + u'/'}, tokens);
    }

private Q_SLOTS:
    void initTestCase() { QCOMPARE(server.cli({u"up"_s}).exitCode, 0); }
    void init() { client.emplace(); }

    void aConnectedHostWorksThroughTheWebView()
    {
        const QByteArray ownToken = client->token(Role::Admin);
        const Finished connected =
            connectWith(server.token(Role::Admin) + "\nBRAIN_AUTH_TOKEN=" + server.token(Role::Conversation));
        QVERIFY2(connected.exitCode == 0 && connected.errors.isEmpty(), qPrintable(connected.errors));
        const QString aside = QDir(client->path()).entryList({u"tokens.before-*"_s}).at(0);
        QCOMPARE(readFile(client->path(aside + "/admin"_L1)).trimmed(), ownToken);

        const QString kind = uniqueKind(u"remote"_s);
        const auto ui = client->spawn(u"mimamori-example-ui"_s, {u"--kind"_s, kind});
        EVENTUALLY(!server.processes(kind).isEmpty());
        QCOMPARE(client->cli({u"register"_s, kind}).exitCode, 0);
        QCOMPARE(server.targetState(kind), "running"_L1);

        QCOMPARE(client->cli({u"up"_s}).exitCode, 0);
        QCOMPARE(get(client->brainUrl(livePath)).status, 0);
        QCOMPARE(client->cli({u"down"_s}).exitCode, 0);
        QCOMPARE(get(server.brainUrl(livePath)).status, 200);
        QCOMPARE(client->cli({u"stop"_s}).exitCode, 0);
        QCOMPARE(get(server.brainUrl(livePath)).status, 0);
        QCOMPARE(client->cli({u"start"_s}).exitCode, 0);
    }

    void tokensAreReadHoweverTheyWerePiped()
    {
        for (const auto forms = savedForms(QString::fromLatin1(server.token(Role::View) + '\n'));
             const QByteArray &input : forms)
            QCOMPARE(connectWith(input).exitCode, 0);
        VERIFY_CONTAINS(client->cli({u"status"_s}).output, "Brain  Running"_L1);
        VERIFY_CONTAINS(client->cli({u"stop"_s}).errors, "admin token"_L1);
    }

    void theBrainsOwnAddressServesAHostWithOnlyUis()
    {
        QCOMPARE(client->cli({u"connect"_s, server.brainUrl().toString()}, server.token(Role::Conversation))
                     .exitCode,
                 0);
        QVERIFY(readFile(client->path(u"config.toml"_s))
                    .contains("brain_url = \"" + server.brainUrl().toEncoded() + '"'));
        VERIFY_CONTAINS(client->cli({u"up"_s}).output, "none is started here"_L1);

        QCOMPARE(
            client->cli({u"connect"_s, server.brainUrl().toString()}, server.token(Role::Admin)).exitCode, 0);
        for (const char *local : {"start", "stop", "init", "restore", "audit verify", "token rotate admin"})
            QCOMPARE(client->cli(QString::fromLatin1(local).split(u' ')).exitCode, 1);
        QCOMPARE(client->cli({u"status"_s, u"--check"_s}).output.contains("runs on another host"_L1), true);
        QCOMPARE(client->token(Role::Admin), server.token(Role::Admin));
    }

    void aWrongTokenOrAddressSavesNothing()
    {
        const auto files = [this] {
            return readFile(client->path(u"config.toml"_s)) + client->token(Role::View);
        };
        const QByteArray before = files();
        const Finished wrongToken = connectWith(server.token(Role::View) + "\na-wrong-but-long-token\n");
        QCOMPARE(wrongToken.exitCode, 1);
        VERIFY_CONTAINS(wrongToken.errors, "Token 2 was not accepted"_L1);
        QVERIFY(!wrongToken.errors.contains("a-wrong-but"_L1));
        QCOMPARE(connectWith("\n").exitCode, 2);
        VERIFY_CONTAINS(
            client->cli({u"connect"_s, client->webUrl().toString()}, server.token(Role::View)).errors,
            "nothing listens there"_L1);
        QCOMPARE(files(), before);
        QCOMPARE(server.cli({u"connect"_s, server.webUrl().toString()}, server.token(Role::View)).exitCode,
                 3);
    }
};

QTEST_GUILESS_MAIN(ConnectTest)
#include "tst_connect.moc"
