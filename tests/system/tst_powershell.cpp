#include "faults/faulttesting.h"
#include "faults/otherhost.h"
#include "support/powershell.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace mimamori;
using namespace mimamori::test;

/// What the product prints for Windows, or runs there, meets a real PowerShell. The logon task is in
/// tst_serviceinstall.
class PowerShellTest : public QObject
{
    Q_OBJECT

    static QString commandsIn(const QString &output)
    {
        static const QRegularExpression command(u"^\\s*(netsh|New-Net)"_s);
        return output.split(u'\n').filter(command).join(u'\n');
    }

private Q_SLOTS:
    void initTestCase() { REQUIRE(PowerShell::isInstalled(), "PowerShell is not installed"); }

    void theForwardingIsReadAndMended()
    {
        REQUIRE_NAMESPACES();
        const PowerShell shell;
        Installation home;
        const OtherHost network(home);
        home.environment.insert(u"WSL_DISTRO_NAME"_s, u"Ubuntu"_s);
        const QString brain = QString::number(home.brainUrl().port());
        const QString web = QString::number(home.webUrl().port());
        const auto forwarding = [](const QString &port) {
            return u"netsh interface|portproxy|add|v4tov4|listenport=%1|connectport=%1|connectaddress=%2"_s
                .arg(port, OtherHost::addressOfHere());
        };

        // Where Windows cannot be asked, the steps for both of WSL's networks are given.
        const Finished blind = shell.run(commandsIn(home.cli({u"doctor"_s, u"--lan"_s}).output));
        QVERIFY2(blind.exitCode == 0, qPrintable(blind.errors));
        QCOMPARE(
            shell.takeCalls(),
            (QStringList{forwarding(brain), forwarding(web), u"firewall Private TCP %1|%2"_s.arg(brain, web),
                         u"hyper-v 40e0ac32-46a5-438a-a0b2-2b479e8f2e90 %1|%2"_s.arg(brain, web)}));

        shell.putOnPath(home.environment);
        home.environment.insert(u"FORWARDING"_s, u"*               %1        %2       %1"_s.arg(
                                                     brain, OtherHost::addressOfHere()));
        const QString told = home.cli({u"doctor"_s, u"--lan"_s}).output;
        VERIFY_CONTAINS(told, u"http://192.0.2.5:%1/chat/"_s.arg(brain));
        QCOMPARE(shell.run(commandsIn(told)).exitCode, 0);
        QCOMPARE(shell.takeCalls(), (QStringList{forwarding(web), "firewall Private TCP "_L1 + web}));
    }

    void theManualsCommandsParse()
    {
        static const QRegularExpression block(u"```powershell\n(.*?)```"_s,
                                              QRegularExpression::DotMatchesEverythingOption);
        QString all;
        for (QDirIterator page(sourcePath(u"docs"_s), {u"*.md"_s}); page.hasNext();) {
            const QString text = QString::fromUtf8(readFile(page.next()));
            for (const QRegularExpressionMatch &match : block.globalMatch(text))
                all += match.captured(1);
        }
        VERIFY_CONTAINS(all, "mimamori connect"_L1);
        const Finished parsed = PowerShell().run(u"$null = [scriptblock]::Create(@'\n%1\n'@)"_s.arg(all));
        QVERIFY2(parsed.exitCode == 0, qPrintable(parsed.errors));
    }

    void aQuotedDoubleDashAndAwkwardNamesReachTheProgram()
    {
        const Installation home;
        const Finished ran = PowerShell().run(
            u"& '%3' run --home '%2' --kind '%1' '--' printf '%s|' 'C:\\Program Files\\声 & $x\\main.py' \"o'neil\""_s
                .arg(uniqueKind(u"居間 の 声"_s), home.path(), programPath(u"mimamori"_s)));
        QCOMPARE(ran.output, u"C:\\Program Files\\声 & $x\\main.py|o'neil|"_s);
    }
};

QTEST_GUILESS_MAIN(PowerShellTest)
#include "tst_powershell.moc"
