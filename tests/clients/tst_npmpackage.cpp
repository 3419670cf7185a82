#include "uiclient/assistants.h"
#include "uiclient/uitesting.h"

#include <QDir>

using namespace mimamori;
using namespace mimamori::test;

class NpmPackageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aTypeScriptProgramInstallsItAndRunsInNode()
    {
        const QString node = findTool(u"node"_s);
        const QString npm = findTool(u"npm"_s);
        const QString compiler = sourcePath(u"node_modules/typescript/bin/tsc"_s);
        REQUIRE(!node.isEmpty(), "node is not installed");
        REQUIRE(!npm.isEmpty(), "npm is not installed");
        REQUIRE(QFile::exists(compiler), "TypeScript is not installed; run npm ci");

        ScriptedAssistant assistant;
        Installation &home = assistant.home;
        const QString project = home.path(u"project"_s);
        QVERIFY(QDir().mkpath(project));
        writeFile(project + "/main.mts"_L1, readFile(sourcePath(u"tests/clients/programs/typed.mts"_s)));
        // A copy in place of a link, so that only what the package lists is there.
        const Finished installed = runToEnd(
            npm,
            {u"install"_s, u"--install-links"_s, u"--offline"_s, u"--no-audit"_s, u"--no-update-notifier"_s,
             u"--cache"_s, home.path(u"npm-cache"_s), u"--prefix"_s, project, sourcePath(u"uiclient/web"_s)},
            home.environment);
        QVERIFY2(installed.exitCode == 0, qPrintable(installed.errors));
        const Finished compiled =
            runToEnd(node,
                     {compiler, u"--strict"_s, u"--skipDefaultLibCheck"_s, u"--target"_s, u"ES2022"_s,
                      u"--module"_s, u"NodeNext"_s, project + "/main.mts"_L1},
                     home.environment);
        QVERIFY2(compiled.exitCode == 0, qPrintable(compiled.output));

        QVERIFY(assistant.start());
        const QString kind = uniqueKind(u"node"_s);
        const auto program = home.spawn(node, {project + "/main.mjs"_L1, home.brainUrl().toString(),
                                               QString::fromLatin1(home.token(Role::Conversation)), kind});
        QVERIFY(assistant.say(u"hello"_s));
        EVENTUALLY_EQUAL(program->output(), u"default says hello\npairing_closed\n"_s);
        EVENTUALLY(program->errors().contains("A listener has failed."_L1));

        QVERIFY(registerOnceSeen(home, kind));
        QCOMPARE(home.requestExit(processOf(home, kind).id).status, 200);
        QCOMPARE(program->waitForExit(), 0);
        EVENTUALLY_EQUAL(endingOfTarget(home), u"goodbye 0"_s);
    }
};

QTEST_GUILESS_MAIN(NpmPackageTest)
#include "tst_npmpackage.moc"
