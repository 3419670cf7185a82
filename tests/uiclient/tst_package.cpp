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

    void buildAndRunConsumer(Installation &home, const QStringList &options)
    {
        const QString build = home.path(u"build"_s);
        QString failure = failureOfCMake(
            options
            + QStringList{u"-GNinja"_s, u"-S"_s, sourcePath(u"tests/uiclient/consumer"_s), u"-B"_s, build,
                          QString::fromUtf8("-DCMAKE_CXX_COMPILER=" CXX_COMPILER),
                          QString::fromUtf8("-DQt6_DIR=" QT_PACKAGE),
                          u"-DCMAKE_CXX_FLAGS=-Wall -Wextra -Werror"_s});
        QVERIFY2(failure.isEmpty(), qPrintable(failure));
        failure = failureOfCMake({u"--build"_s, build, u"--parallel"_s, u"2"_s});
        QVERIFY2(failure.isEmpty(), qPrintable(failure));

        const QByteArray packagesFound = readFile(build + "/CMakeCache.txt"_L1);
        for (const char *unwanted : {"Qt6HttpServer", "Qt6Gui", "Qt6DBus", "Qt6Sql", "tomlplusplus"})
            QVERIFY2(!packagesFound.contains(unwanted + "_DIR"_ba), unwanted);

        // Its client belongs to the application, and must say goodbye before that is gone.
        QVERIFY(home.startBrain());
        const QString kind = uniqueKind(u"outside"_s);
        const auto ui = home.spawn(build + "/consumer"_L1, {kind});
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
};

QTEST_GUILESS_MAIN(PackageTest)
#include "tst_package.moc"
