#include "control/scm/serviceaccount_windows.h"
#include "platform/filelock.h"
#include "platform/files.h"
#include "platform/homepaths_windows.h"
#include "platform/hostid.h"
#include "platform/instancelock.h"
#include "platform/processes.h"
#include "platform/security_windows.h"
#include "platform/sockets.h"
#include "service/loginui_windows.h"
#include "support/installation.h"
#include "support/testing.h"

#include <QSettings>
#include <QTcpServer>

#include <csignal>
#include <future>

using namespace mimamori;
using namespace mimamori::test;

class WindowsPlatformTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aLoginUiOfFormatOneOpens()
    {
        const auto stored = LoginUi::read(sourcePath(u"tests/fixtures/login-ui-1.json"_s));
        VERIFY_OK(stored);
        const LoginUi expected{u"--kind 音声 -- python main.py"_s.split(u' '),
                               u"C:\\voice"_s,
                               {u"PATH=C:\\Python"_s},
                               u"C:\\Mimamori\\logs\\ui-音声.log"_s};
        QVERIFY(*stored == expected);
    }

    void commandLinesSurviveTheRoundTrip()
    {
        const QStringList words{u"C:\\Program Files\\a.exe"_s,
                                u"plain"_s,
                                u""_s,
                                u"ends in\\"_s,
                                u"say \"居間\""_s,
                                u"a\\\"b"_s,
                                u"C:\\"_s,
                                u"line\n"_s};
        QCOMPARE(win::splitCommandLine(win::joinCommandLine(words)), words);
    }

    void hostIdComesFromMachineGuid()
    {
        const QSettings key(u"HKEY_LOCAL_MACHINE\\SOFTWARE\\Microsoft\\Cryptography"_s,
                            QSettings::Registry64Format);
        const auto id = Host::id();
        VERIFY_OK(id);
        QCOMPARE(
            *id,
            Host::idFromMachineId(key.value(u"MachineGuid"_s).toString().toLatin1()).value_or(u"none"_s));
    }

    void usualHomeIsInLocalAppData()
    {
        if (!win::notedServiceHome().isEmpty())
            QSKIP("The services have been installed on this machine, so their home is the usual one.");
        QProcessEnvironment environment;
        environment.insert(u"LOCALAPPDATA"_s, u"D:\\居間\\Local"_s);
        QCOMPARE(HomePaths::fromEnvironment(environment).config(), u"D:/居間/Local/Mimamori/config.toml"_s);
        VERIFY_CONTAINS(HomePaths::fromEnvironment({}).stateFolder, "AppData/Local/Mimamori"_L1);
    }

    void serviceAccountHasWindowsOwnSid()
    {
        QCOMPARE(ServiceAccount{u"TrustedInstaller"_s}.sid(),
                 u"S-1-5-80-956008885-3418522649-1831038044-1853292631-2271478464"_s);
    }

    void replaceWaitsForAReader()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"居間/file"_s);
        QCOMPARE(Files::create(path, "old"), Result(true));
        QCOMPARE(Files::create(path, "other"), Result(false));

        QFile reader(path);
        QVERIFY(reader.open(QIODevice::ReadOnly));
        QCOMPARE(codeOf(Files::replace(path, "never")), u"storage_failed"_s);
        QCOMPARE(readFile(path), "old");
        auto replacing = std::async(std::launch::async, [&] { return Files::replace(path, "new"); });
        reader.close();
        VERIFY_OK(replacing.get());
        QCOMPARE(Files::read(path), Result(std::optional("new"_ba)));
        QCOMPARE(QDir(folder.filePath(u"居間"_s)).entryList(QDir::Files | QDir::Hidden),
                 QStringList(u"file"_s));
    }

    void missingDriveIsAnError()
    {
        REQUIRE(!QFileInfo::exists(u"B:/"_s), "This machine has a drive B:.");
        QCOMPARE(codeOf(Files::replace(u"B:/home/file"_s, "text")), u"storage_failed"_s);
        QCOMPARE(Files::read(u"B:/home/file"_s), Result(std::optional<QByteArray>()));
    }

    void whatIsCreatedInAnOpenFolderIsClosed()
    {
        const QTemporaryDir folder;
        const QString open = folder.filePath(u"open"_s);
        win::Security everyone(u"D:P(A;OICI;FA;;;WD)"_s);
        QVERIFY(::CreateDirectoryW(win::wide(open), everyone.attributes()));
        QVERIFY(win::isOpenToAllUsers(open));

        VERIFY_OK(Files::makeFolder(open + "/home"_L1));
        VERIFY_OK(Files::replace(open + "/token"_L1, "secret"));
        QVERIFY(!win::isOpenToAllUsers(open + "/home"_L1));
        QVERIFY(!win::isOpenToAllUsers(open + "/token"_L1));
    }

    void fileLockNamesItsHolderOnlyWhileHeld()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"brain.lock"_s);
        writeFile(path, "4" + QByteArray(20, ' '));
        QCOMPARE(FileLock::holder(path), Result(std::optional<qint64>()));
        {
            const auto lock = FileLock::acquire(path);
            VERIFY_OK(lock);
            QCOMPARE(codeOf(FileLock::acquire(path)), u"already_running"_s);
            QCOMPARE(FileLock::holder(path), Result(std::optional(QCoreApplication::applicationPid())));
        }
        QCOMPARE(FileLock::holder(path), Result(std::optional<qint64>()));
    }

    void listenerIsNamed()
    {
        if (::GetProcAddress(::GetModuleHandleW(L"ntdll.dll"), "wine_get_version"))
            QSKIP("Wine's table of TCP sockets names no owners.");
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        QCOMPARE(listenerOn(server.serverPort()), std::optional(QCoreApplication::applicationPid()));
    }

    void instanceLockIsSharedAndDiesWithItsHolder_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("Qt") << programPath(u"mimamori-example-ui.exe"_s) << QStringList();
        QTest::newRow("Python") << findTool(u"python"_s)
                                << QStringList{u"-B"_s, sourcePath(u"uiclient/python/example.py"_s)};
    }

    void instanceLockIsSharedAndDiesWithItsHolder()
    {
        QFETCH(QString, program);
        QFETCH(QStringList, arguments);
        REQUIRE(!program.isEmpty(), "This needs python.exe on PATH.");
        const Installation home;
        const TargetKey key{*Host::id(), uniqueKind(u"voice"_s), {}};
        arguments << u"--kind"_s << key.uiKind;

        ChildProcess first(program, arguments, home.environment);
        EVENTUALLY(first.output().contains("Running as"_L1) || !first.isRunning());
        QVERIFY2(first.isRunning(), qPrintable(first.errors()));
        const auto refused = InstanceLock::acquire(key, {});
        VERIFY_CONTAINS(failureOf(refused),
                        u"%1 (pid %2)"_s.arg(QFileInfo(program).fileName()).arg(first.pid()));

        first.kill();
        const auto taken = InstanceLock::acquire(key, {});
        VERIFY_OK(taken);
        const Finished second = runToEnd(program, arguments, home.environment);
        QCOMPARE(second.exitCode, ExitAlreadyRunning);
        VERIFY_CONTAINS(second.errors, describeProcess(QCoreApplication::applicationPid()));
    }

    void requestToEndIsANormalExit()
    {
        const Installation home;
        const auto ui = home.spawn(u"mimamori-example-ui"_s, {u"--kind"_s, uniqueKind(u"voice"_s)});
        EVENTUALLY(ui->output().contains("Running as"_L1));
        ui->sendSignal(SIGTERM);
        QCOMPARE(ui->waitForExit(), ExitDone);
    }
};

QTEST_GUILESS_MAIN(WindowsPlatformTest)
#include "tst_windowsplatform.moc"
