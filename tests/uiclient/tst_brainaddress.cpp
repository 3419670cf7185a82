#include "brainaddress.h"
#include "uitesting.h"

#include <QStringEncoder>

using namespace mimamori;
using namespace mimamori::test;

namespace {

void addLookups()
{
    QTest::addColumn<QByteArray>("config");
    QTest::addColumn<QString>("variable");
    QTest::addColumn<QString>("given");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char *name, const QByteArray &config, const char *expected,
                        const char *variable = "", const char *given = "") {
        QTest::newRow(name) << config << QString::fromUtf8(variable) << QString::fromUtf8(given)
                            << QString::fromUtf8(expected);
    };
    const QByteArray both = "[brain]\nlisten = '127.0.0.1:1'\n[client]\nbrain_url = \"http://pc:2/\"\n";

    row("no file means the default", {}, "http://127.0.0.1:8420");
    row("a listener on every address is reached on loopback", "[brain]\nlisten = \"0.0.0.0:9\"",
        "http://127.0.0.1:9");
    row("so is one on IPv6", "[brain]\nlisten = \"[::]:9\"", "http://[::1]:9");
    row("brain_url beats listen", both, "http://pc:2");
    row("the environment beats the file", both, "http://other:8420", "other");
    row("the option beats the environment", both, "https://proxy:3/ops", "other", "https://proxy:3/ops/");
    row("a broken file is not read if nothing is needed of it", "= =", "http://other:4", "other:4");

    row("dotted and quoted keys", " \"client\" . 'brain_url'='pc:5' # why", "http://pc:5");
    row("an inline table", "brain = { allowed_origins = ['a', \"b\"], listen = '10.0.0.1:6' }",
        "http://10.0.0.1:6");
    row("escapes and a string of several lines", "client.brain_url = \"\"\"\n\\u0070c\\\n  :7\"\"\"",
        "http://pc:7");
    row("lookalikes elsewhere", R"(# [client]
[web]
listen = "127.0.0.1:1"
[agents.default]
prompt = """Say "hi" \"""
[client]
brain_url = "no:1"""""
other = '''
[brain]
listen = 'no:2' '''
[[tools]]
when = 2026-12-25 09:00:00
[brain]
allowed_origins = [ # "
    "http://a#b", ["]"], -1.5e3, true,
]
# listen = "no:3"
listen = "127.0.0.1:8"
)",
        "http://127.0.0.1:8");

    const QByteArray crlf = QByteArray(both).replace("\n", "\r\n");
    row("saved by Notepad", "\xEF\xBB\xBF" + crlf, "http://pc:2");
    row("saved by PowerShell",
        QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(crlf)),
        "http://pc:2");
}

void addRefusals()
{
    QTest::addColumn<QByteArray>("config");
    QTest::addColumn<QString>("cause");
    QTest::addColumn<int>("line");
    QTest::newRow("an open quote") << "[client]\n\nbrain_url = \"pc\n"_ba << u"not valid TOML"_s << 3;
    QTest::newRow("an open bracket") << "[client\n"_ba << u"not valid TOML"_s << 1;
    QTest::newRow("a number") << "[brain]\nlisten = 8420\n"_ba << u"brain.listen"_s << 2;
    QTest::newRow("another scheme") << "client.brain_url = 'ftp://pc'"_ba << u"client.brain_url"_s << 1;
    QTest::newRow("a password") << "client.brain_url = 'http://me:secret@pc'"_ba << u"client.brain_url"_s
                                << 1;
    QTest::newRow("another encoding") << "\n# caf\xE9\n"_ba << u"UTF-8"_s << 2;
}

void prepare(Installation &home, const QByteArray &config, const QString &variable = {})
{
    QFile::remove(home.path(u"config.toml"_s));
    if (!config.isEmpty())
        writeFile(home.path(u"config.toml"_s), config);
    home.environment.insert(u"BRAIN_URL"_s, variable);
}

Result<QUrl> findInQt(const Installation &home, const QString &given = {})
{
    return BrainAddress::find(given, home.environment, HomePaths::fromEnvironment(home.environment));
}

// Asked directly: a running client would call on these made-up addresses.
std::unique_ptr<ChildProcess> findInPython(const Installation &home, const QString &given = {})
{
    return spawnPython(home, {u"-c"_s, uR"(
import sys, mimamori_uiclient as twin
try:
    print(twin._Address.find(sys.argv[1]))
except twin.StartError as error:
    print(error, file=sys.stderr)
    sys.exit(error.exit_code)
)"_s,
                              given});
}

} // namespace

class BrainAddressTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void isFound_data() { addLookups(); }
    void isFound()
    {
        QFETCH(QByteArray, config);
        QFETCH(QString, variable);
        QFETCH(QString, given);
        Installation home;
        prepare(home, config, variable);

        const auto url = findInQt(home, given);
        VERIFY_OK(url);
        QTEST(url->toString(), "expected");

        REQUIRE(!pythonProgram().isEmpty(), "python3 is not installed");
        const auto python = findInPython(home, given);
        QVERIFY2(python->waitForExit() == 0, qPrintable(python->errors()));
        QTEST(python->output().trimmed(), "expected");
    }

    void aBadFileIsNamed_data() { addRefusals(); }
    void aBadFileIsNamed()
    {
        QFETCH(QByteArray, config);
        QFETCH(QString, cause);
        QFETCH(int, line);
        Installation home;
        prepare(home, config);

        const auto url = findInQt(home);
        QCOMPARE(codeOf(url), u"invalid_settings"_s);
        VERIFY_CONTAINS(url.error().message, u"config.toml, line %1:"_s.arg(line));
        VERIFY_CONTAINS(url.error().message, cause);
        QVERIFY(!url.error().message.contains("secret"_L1));

        REQUIRE(!pythonProgram().isEmpty(), "python3 is not installed");
        const auto python = findInPython(home);
        QCOMPARE(python->waitForExit(), 2);
        VERIFY_CONTAINS(python->errors(), "config.toml"_L1);
        VERIFY_CONTAINS(python->errors(), cause);
        QVERIFY(!python->errors().contains("secret"_L1));
    }

    void endlessNestingIsRefused()
    {
        Installation home;
        prepare(home, "a = " + QByteArray(100'000, '['));
        QCOMPARE(codeOf(findInQt(home)), u"invalid_settings"_s);
    }
};

QTEST_GUILESS_MAIN(BrainAddressTest)
#include "tst_brainaddress.moc"
