#include "assistants.h"
#include "uitesting.h"

using namespace mimamori;
using namespace mimamori::test;

namespace {

/// Its output if it fails, else nothing.
QString failureOfCMake(const QStringList &arguments)
{
    QProcess cmake;
    cmake.setProcessChannelMode(QProcess::MergedChannels);
    cmake.start(QString::fromUtf8(CMAKE_PROGRAM), arguments);
    const bool succeeded =
        cmake.waitForFinished(-1) && cmake.exitStatus() == QProcess::NormalExit && cmake.exitCode() == 0;
    return succeeded ? QString() : "cmake failed: "_L1 + QString::fromUtf8(cmake.readAll().right(900));
}

} // namespace

class PackageTest : public QObject
{
    Q_OBJECT

    /// Unoptimised, in the home's folder "build".
    void buildProject(const Installation &home, const QString &project, const QStringList &options)
    {
        const QString build = home.path(u"build"_s);
        QString failure = failureOfCMake(
            options
            + QStringList{u"-GNinja"_s, u"-S"_s, sourcePath("tests/uiclient/"_L1 + project), u"-B"_s, build,
                          QString::fromUtf8("-DCMAKE_CXX_COMPILER=" CXX_COMPILER),
                          QString::fromUtf8("-DQt6_DIR=" QT_PACKAGE),
                          u"-DCMAKE_CXX_FLAGS=-Wall -Wextra -Werror"_s});
        QVERIFY2(failure.isEmpty(), qPrintable(failure));
        failure = failureOfCMake({u"--build"_s, build, u"--parallel"_s, u"2"_s});
        QVERIFY2(failure.isEmpty(), qPrintable(failure));

        const QByteArray packagesFound = readFile(build + "/CMakeCache.txt"_L1);
        for (const char *unwanted :
             {"Qt6HttpServer_DIR", "Qt6Gui_DIR", "Qt6DBus_DIR", "Qt6Sql_DIR", "tomlplusplus_DIR", "LIBEDIT"})
            QVERIFY2(!packagesFound.contains(unwanted), unwanted);
    }

    void buildAndRunConsumer(Installation &home, const QStringList &options)
    {
        buildProject(home, u"consumer"_s, options);
        if (QTest::currentTestFailed())
            return;

        // Its client belongs to the application, and must say goodbye before that is gone.
        QVERIFY(home.startBrain());
        const QString kind = uniqueKind(u"outside"_s);
        const auto ui = home.spawn(home.path(u"build/consumer"_s), {kind});
        QVERIFY(registerOnceSeen(home, kind));
        EVENTUALLY(processOf(home, kind).link == Link::Held);
        QCOMPARE(home.requestExit(processOf(home, kind).id).status, 200);
        QCOMPARE(ui->waitForExit(), 0);
        EVENTUALLY_EQUAL(endingOfTarget(home), u"goodbye"_s);
        QCOMPARE(ui->errors(), QString());
    }

private Q_SLOTS:
    void anOutsideProjectNeedsQtCoreAndNetworkAlone()
    {
        Installation home;
        const QString prefix = home.path(u"prefix"_s);
        const QString failure = failureOfCMake(
            {u"--install"_s, buildPath({}), u"--component"_s, u"uiclient"_s, u"--prefix"_s, prefix});
        QVERIFY2(failure.isEmpty(), qPrintable(failure));
        buildAndRunConsumer(home, {"-DCMAKE_PREFIX_PATH="_L1 + prefix});
    }

    void soDoesOneThatFetchesUiClientAndTheRuntime()
    {
        // A repository of the sources as they are now, committed or not.
        Installation home;
        const QString repository = home.path(u"repository"_s);
        const QString script =
            u"git init -q -b main \"$1\" && cd \"$2\" && cp -r CMakeLists.txt brain cmake shared uiclient "
            u"\"$1\" "
            "&& cd \"$1\" && git add . && git -c user.name=test -c user.email=test commit -qm Sources"_s;
        QCOMPARE(runToEnd(findTool(u"sh"_s), {u"-c"_s, script, u"sh"_s, repository, sourcePath({})},
                          home.environment)
                     .exitCode,
                 0);
        buildAndRunConsumer(home,
                            {"-DREPOSITORY=file://"_L1 + repository, u"-DMIMAMORI_PRECOMPILE_HEADERS=ON"_s});
        if (QTest::currentTestFailed())
            return;
        QCOMPARE(runToEnd(home.path(u"build/embedder"_s), {u"a b"_s}, home.environment).output, "b a\n"_L1);
    }

    void aQmlProgramConversesThroughBindingsAndInstallsOnlyItself()
    {
        ScriptedAssistant assistant;
        Installation &home = assistant.home;
        buildProject(home, u"qmlconsumer"_s, {"-DCHECKOUT="_L1 + sourcePath({})});
        if (QTest::currentTestFailed())
            return;
        QCOMPARE(
            failureOfCMake({u"--install"_s, home.path(u"build"_s), u"--prefix"_s, home.path(u"prefix"_s)}),
            QString());
        const QString program = home.path(u"prefix/bin/qmlconsumer"_s);
        QCOMPARE(QString::fromUtf8(readFile(home.path(u"build/install_manifest.txt"_s))), program);

        home.set("agents.butler.tools.lights", "'ask'");
        home.set("agents.butler.tools.ask_user", "'allow'");
        home.environment.insert(u"QML_DISABLE_DISK_CACHE"_s, u"1"_s);
        QVERIFY(assistant.start());
        const QString kind = uniqueKind(u"qml"_s);
        const auto ui = home.spawn(program, {sourcePath(u"tests/uiclient/qmlconsumer/Chat.qml"_s), kind});
        QVERIFY2(assistant.askUser() && assistant.callLights() && assistant.beginToSay(u"They are"_s),
                 qPrintable(ui->errors()));
        EVENTUALLY(ui->errors().contains(u"so far: They are"_s));
        assistant.lastChat().say(u" on."_s);
        assistant.lastChat().finish();
        EVENTUALLY(ui->errors().contains(u"whole"_s));
        QCOMPARE(assistant.lightsSwitched(), 1);

        QVERIFY(registerOnceSeen(home, kind));
        QCOMPARE(home.requestExit(processOf(home, kind).id).status, 200);
        QCOMPARE(ui->waitForExit(), 0);
        QCOMPARE(endingOfTarget(home), u"goodbye 0"_s);
        // Confirmations come on connections of their own, so in any order.
        QStringList log = ui->errors().remove(u"qml: "_s).trimmed().split(u'\n');
        log.sort();
        QCOMPARE(log.join(u'\n'), u"answered: Which room? 台所\n"
                                  "approved: lights {\"room\":\"hall\"}\n"
                                  "failed: unknown_approval\n"
                                  "mistyped: 2\n"
                                  "row: butler They are on.\n"
                                  "so far: They are\n"
                                  "so far: They are on.\n"
                                  "whole, from butler in 6 rows"_s);
    }
};

QTEST_GUILESS_MAIN(PackageTest)
#include "tst_package.moc"
