#include "support/installation.h"
#include "support/testing.h"

#include <QDirIterator>

using namespace mimamori;
using namespace mimamori::test;

/// What "./dev install" and "./dev uninstall" do to a user's home.
class InstallTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theProgramsComeAndGoAndNothingNamesTheBuildFolder()
    {
        REQUIRE(!findTool(u"desktop-file-validate"_s).isEmpty(), "desktop-file-utils is not installed");
        Installation home;
        const QString user = home.path(u"山田 $o'neil & 100%"_s);
        home.environment.insert(u"HOME"_s, user);
        const QString unit = user + "/.config/systemd/user/mimamori-brain.service"_L1;
        writeFile(unit, "ExecStart=" + programPath(u"mimamori-brain"_s).toUtf8() + '\n');
        const auto run = [&](const QString &program, const QStringList &arguments) {
            return runToEnd(program, arguments, home.environment);
        };
        const QString script = sourcePath(u"tools/install.sh"_s);

        const Finished installed = run(script, {buildPath({})});
        QVERIFY2(installed.exitCode == 0, qPrintable(installed.errors));
        VERIFY_CONTAINS(installed.output, "mimamori service install"_L1);
        QCOMPARE(run(script, {buildPath({})}).exitCode, 0);
        QCOMPARE(run(u"/bin/sh"_s,
                     {u"-c"_s, u". \"$HOME/.profile\" && command -v mimamori && mimamori up --no-window >&2 "
                               "&& mimamori down >&2"_s})
                     .output,
                 user + "/.local/bin/mimamori\n"_L1);
        const Finished entry = run(findTool(u"desktop-file-validate"_s),
                                   {user + "/.local/share/applications/mimamori-dashboard.desktop"_L1});
        QVERIFY2(entry.exitCode == 0, qPrintable(entry.output));

        writeFile(unit, "ExecStart=/somewhere/.local/bin/mimamori-brain\n");
        VERIFY_CONTAINS(run(script, {u"--remove"_s}).errors, "mimamori service uninstall"_L1);
        QVERIFY(QFile::remove(unit));
        QCOMPARE(run(script, {u"--remove"_s}).exitCode, 0);
        QCOMPARE(QDirIterator(user + "/.local"_L1, QDir::Files, QDirIterator::Subdirectories).next(),
                 QString());
        QVERIFY(QFile::exists(home.path(u"config.toml"_s)));
    }
};

QTEST_GUILESS_MAIN(InstallTest)
#include "tst_install.moc"
