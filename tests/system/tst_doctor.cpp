#include "support/installation.h"
#include "support/ollama.h"
#include "support/scriptedserver.h"
#include "support/testing.h"

#include <QNetworkInterface>
#include <QRegularExpression>
#include <QTcpServer>

using namespace mimamori;
using namespace mimamori::test;

class DoctorTest : public QObject
{
    Q_OBJECT

    std::optional<Installation> home;

    Finished doctor() const { return home->cli({u"doctor"_s}); }
    static QRegularExpression line(const QString &pattern)
    {
        return QRegularExpression(u"(?m)^  "_s + pattern);
    }

private Q_SLOTS:
    void init() { home.emplace(); }

    void itFollowsASetUpUntilNothingIsWrong()
    {
        REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
        Ollama ollama;
        home->environment.insert(u"OLLAMA_HOST"_s, ollama.url().authority());
        VERIFY_CONTAINS(doctor().output, line(u"FAULT +Ollama .*ollama serve"_s));
        QVERIFY(ollama.start());
        VERIFY_CONTAINS(doctor().output, line(u"FAULT +Model .*ollama pull"_s));
        QVERIFY(ollama.createModel(u"tiny"_s));
        VERIFY_CONTAINS(doctor().output, line(u"note +Service +Stopped.*mimamori up"_s));
        QCOMPARE(home->cli({u"up"_s}).exitCode, 0);

        const Finished healthy = doctor();
        QVERIFY2(healthy.exitCode == 0 && healthy.output.count(line(u"ok "_s)) == 8,
                 qPrintable(healthy.output));
        QVERIFY(!healthy.output.contains(QLatin1StringView(home->token(Role::Admin))));
    }

    void anotherKindOfProviderIsCheckedByTheBrain()
    {
        ScriptedServer server([](ScriptedCall &call) {
            call.reply(call.header("Authorization") == "Bearer right" ? 200 : 401,
                       "{\"data\": [{\"id\": \"big\"}]}"_ba);
        });
        home->set("providers.local.kind", "'openai'");
        home->set("providers.local.url", '\'' + server.url().toEncoded() + '\'');
        home->set("providers.local.api_key_file", "'key'");
        writeFile(home->path(u"key"_s), "wrong");
        VERIFY_CONTAINS(doctor().output, line(u"note +Provider +Only a running Brain"_s));
        QCOMPARE(home->cli({u"up"_s}).exitCode, 0);
        EVENTUALLY_EQUAL(home->status().brain.readiness, Readiness::NotReady);
        const QString refused = doctor().output;
        VERIFY_CONTAINS(refused, line(u"FAULT +Provider .*wants a key"_s));
        QVERIFY2(!refused.contains("ollama"_L1, Qt::CaseInsensitive), qPrintable(refused));

        QCOMPARE(home->cli({u"down"_s}).exitCode, 0);
        writeFile(home->path(u"key"_s), "right");
        QCOMPARE(home->cli({u"up"_s, u"--model"_s, u"big"_s}).exitCode, 0);
        EVENTUALLY_EQUAL(home->status().brain.readiness, Readiness::Ready);
        VERIFY_CONTAINS(doctor().output, line(u"ok +Provider "_s));
    }

    void aHaltIsNotedWithItsRemedy()
    {
        writeFile(home->path(u"HALT"_s), "pause");
        QVERIFY(home->startBrain());
        VERIFY_CONTAINS(doctor().output,
                        line(u"risk +Brain +The kill switch is at .pause.*mimamori resume"_s));
    }

    void eachFaultIsNamedWithItsRemedy()
    {
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost, home->webUrl().port()));
        writeFile(home->path(u"tokens/view"_s), "short");
        for (const QString &path : {home->path(), home->path(u"tokens"_s), home->path(u"tokens/admin"_s)})
            QVERIFY(
                QFile::setPermissions(path, QFile::permissions(path) | QFile::ReadOther | QFile::ExeOther));
        const Finished first = doctor();
        QCOMPARE(first.exitCode, 1);
        VERIFY_CONTAINS(first.output, line(u"FAULT +Tokens .*tokens/view.*rotate"_s));
        VERIFY_CONTAINS(first.output, line(u"risk +Tokens .*tokens/admin.*chmod"_s));
        VERIFY_CONTAINS(first.output, line(u"FAULT +Page's port .*tst_doctor \\(pid"_s));

        home->set("web.lisen", "1");
        VERIFY_CONTAINS(doctor().output, line(u"FAULT +Settings .*web.lisen"_s));
    }

    void aConnectedHostHasItsTokensTested()
    {
        Installation server;
        QCOMPARE(server.cli({u"up"_s}).exitCode, 0);
        const QByteArray tokens = server.token(Role::View) + '\n' + server.token(Role::Conversation);
        QCOMPARE(home->cli({u"connect"_s, server.webUrl().toString()}, tokens).exitCode, 0);
        QCOMPARE(doctor().exitCode, 0);
        QCOMPARE(server.cli({u"token"_s, u"rotate"_s, u"conversation"_s}).exitCode, 0);
        VERIFY_CONTAINS(doctor().output, line(u"FAULT +Token: conversation .*mimamori connect"_s));
    }

    void wslsTrapsAreNamedOnlyThere()
    {
        home->set("web.listen", "\"[::1]:" + QByteArray::number(home->webUrl().port()) + '"');
        if (!QSysInfo::kernelVersion().contains("microsoft"_L1, Qt::CaseInsensitive))
            QVERIFY(!doctor().output.contains("WSL"_L1));
        home->environment.insert(u"WSL_DISTRO_NAME"_s, u"Ubuntu"_s);
        const QString output = doctor().output;
        VERIFY_CONTAINS(output, line(u"risk +WSL .*IPv6"_s));
        VERIFY_CONTAINS(output, line(u"note +WSL .*Ollama runs on Windows"_s));
    }

    void lanSaysWhatToChangeAndWhereToGo()
    {
        home->environment.insert(u"WSL_DISTRO_NAME"_s, u"Ubuntu"_s);
        const int port = home->webUrl().port();
        const QString output = home->cli({u"doctor"_s, u"--lan"_s}).output;
        VERIFY_CONTAINS(output, u"[web]\n  listen = \"0.0.0.0:%1\""_s.arg(port));
        const bool hasAddress =
            std::ranges::any_of(QNetworkInterface::allAddresses(), [](const QHostAddress &address) {
                return address.protocol() == QAbstractSocket::IPv4Protocol && address.isGlobal();
            });
        VERIFY_CONTAINS(output, hasAddress ? u"portproxy add v4tov4 listenport=%1"_s.arg(port)
                                           : u"no network address"_s);
    }
};

QTEST_GUILESS_MAIN(DoctorTest)
#include "tst_doctor.moc"
