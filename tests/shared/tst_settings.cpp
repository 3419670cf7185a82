#include "ollama/modelnames.h"
#include "settings/configeditor.h"
#include "settings/initialize.h"
#include "settings/ollamahost.h"
#include "settings/settings.h"
#include "support/fixtures.h"
#include "support/testing.h"

#include <QRegularExpression>
#include <QTemporaryDir>

using namespace mimamori;
using namespace mimamori::test;

namespace {

Result<Settings> load(const QByteArray &content, const QProcessEnvironment &environment = {})
{
    const QTemporaryDir home;
    const HomePaths paths = HomePaths::inFolder(home.path());
    writeFile(paths.config(), content);
    return Settings::load(paths, environment);
}

} // namespace

class SettingsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theManualShowsTheDefaults()
    {
        const QByteArray manual = readFile(sourcePath(u"docs/settings.md"_s));
        const qsizetype start = manual.indexOf("```toml\n") + 8;
        const QByteArray example = manual.first(manual.indexOf("```", start)).sliced(start);
        QVERIFY(example.contains("max_processes"));
        VERIFY_OK(load(example));
        QVERIFY(load(example) == load({}));
        QVERIFY(load(configTemplate().toUtf8()) == load("agents.default.tell_time = true"));
        QVERIFY(Settings::load(HomePaths::inFolder(QTemporaryDir().path()), {}) == load({}));
    }

    void aFilePastALimitIsRefusedByName()
    {
        const auto tables = [](const QByteArray &line, int count) {
            QByteArray text;
            for (int number = 0; number < count; ++number)
                text += QByteArray(line).replace("N", QByteArray::number(number));
            return text;
        };
        const QByteArray deep = QByteArray("a . 'b' . \"c\".").repeated(9000) + 'z';
        const QList<std::pair<QByteArray, QString>> cases{
            {"\n[" + deep + ']', u"line 2: a key has over 16 parts"_s},
            {"x = '''it's''''\n# it's\ny = \"\"\"\\\"\"\"\"\"\n" + deep + " = 1",
             u"line 4: a key has over 16 parts"_s},
            {"x = " + QByteArray("{a = ").repeated(200), u"line 1: a key has over 16 parts"_s},
            {tables("kN = 1\n", 30'000), u"over 20000 keys"_s},
            {tables("[agents.aN]\n", 1001), u"[agents] has over 1000 entries"_s},
            {QByteArray(1'100'000, '#'), u"over the limit of 1048576 bytes"_s}};
        for (const auto &[content, cause] : cases)
            VERIFY_CONTAINS(failureOf(load(content)), cause);

        const QByteArray dots = QByteArray("a.{").repeated(100);
        VERIFY_OK(load("# " + dots + "\n[agents.default]\nsystem_prompt = \"\"\"\n\"" + dots
                       + "\"\"\"\"\nmodel = '" + dots + '\''));
    }

    void readsTheSameHoweverItWasSaved()
    {
        const QString text =
            u"language = \"ja\" # 日本語\n[brain]\nlisten = \"[::]:9000\"\n"
            "allowed_origins = [\"HTTP://Localhost:80/\"]\n[liveness]\ninterval_min_s = 0.25\n"
            "[registry]\ngeneration_days = 0.5\n[agents.default]\nmodel = \"モデル\"\n"_s;
        for (const auto forms = savedForms(text); const QByteArray &content : forms) {
            const auto settings = load(content);
            VERIFY_OK(settings);
            QCOMPARE(settings->language, Language::Japanese);
            QCOMPARE(settings->brainUrl(), QUrl(u"http://[::1]:9000"_s));
            QCOMPARE(settings->allowedOrigins, QStringList(u"http://localhost"_s));
            QCOMPARE(settings->liveness.intervalMin, 250ms);
            QCOMPARE(settings->generations.maxAge, 12h);
            QCOMPARE(settings->defaultAgent().model, u"モデル"_s);
        }
    }

    void faultsNameFileLineAndRemedy_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("pattern");
        const auto row = [](const char *name, const QByteArray &content, const char *pattern) {
            QTest::newRow(name) << content << QString::fromUtf8(pattern);
        };
        row("mistyped key", "[brain]\n\nlisen = \"x\"", "line 3: unknown key brain.lisen.*listen");
        row("mistyped table", "\n[livenes]\n", "line 2: unknown key livenes.*liveness");
        row("key in the wrong table", "[web]\ndrain_s = 1", "line 2: .*under \\[brain\\]");
        row("top-level key under a table", "[web]\nlanguage = \"ja\"", "line 2: .*above the first table");
        row("number in quotes", "[brain]\ndrain_s = \"10\"", "line 2: brain.drain_s must be a number");
        row("negative", "[liveness]\ntolerance_s = -1", "line 2: liveness.tolerance_s must be");
        row("not a number", "[liveness]\nexpiry_max_s = nan", "line 2: liveness.expiry_max_s must be");
        row("fractional count", "[liveness]\nmax_processes = 1.5", "line 2: .*whole number");
        row("no generation kept", "[registry]\ngeneration_keep = 0", "line 2: .*from 1");
        row("unknown choice", "language = \"fr\"", "line 1: .*\"auto\", \"en\", \"ja\"");
        row("port out of range", "[web]\nlisten = \"127.0.0.1:99999\"", "line 2: web.listen must be an IP");
        row("bare port", "[web]\nlisten = 8421", "line 2: web.listen must be an IP");
        row("value for a table", "brain = 1", "line 1: brain must be a table");
        row("wildcard origin", "[brain]\nallowed_origins = [\"*\"]", "line 2: .*not an origin");
        row("origin not in a list", "[brain]\nallowed_origins = \"http://a\"", "line 2: .*a list");
        row("range upside down", "[liveness]\ninterval_min_s = 61",
            "line 2: interval_min_s .* above interval_max_s");
        row("a healthy UI could expire", "[liveness]\n\nexpiry_max_s = 64.9",
            "line 3: expiry_max_s .*tolerance_s \\(65\\)");
        row("unknown provider", "[agents.default]\nprovider = \"gpu\"", "line 2: .*no provider \"gpu\"");
        row("provider without url", "[providers.x]\nkind = \"openai\"", "line 2: .*needs a url");
        row("curly quotes", "\nlanguage = “ja”", "line 2: .*straight quotes");
        row("no-break space from a web page", "\nlanguage\u00a0= \"ja\"", "line 2: .*invisible.*plain ASCII");
        row("full-width space", "[web]\nlisten =\u3000\"[::]:1\"", "line 2: .*full-width.*plain ASCII");
        row("full-width digits", "[brain]\ndrain_s = １０", "line 2: .*full-width");
        row("full-width only in a comment", "language = ja #\u3000！", "line 1: .*straight quotes");
        row("Windows path", "[providers.local]\napi_key_file = \"C:\\Users\\me\"", "line 2: .*single quotes");
        row("Windows path that is valid TOML", "[providers.local]\napi_key_file = \"C:\\temp\\new\"",
            "line 2: .*api_key_file.*single quotes");
        row("Windows command", "[tools.t]\ndescription = \"d\"\ncommand = [\"C:\\bin\\run\"]",
            "line 3: .*command.*single quotes");
        row("code fence", "```toml\nversion = 1\n```", "line 1: .*key = value");
        row("choice in capitals", "language = \"JA\"", "line 1: .*\"ja\"");
        row("UTF-16 appended by PowerShell", "[web]\n#\0\r\0\n\0"_ba, "line 2: .*Save the file as UTF-8");
        row("Shift JIS", "language = \"ja\"\n# \x93\xfa\x96\x7b", "line 2: .*UTF-8");
        row("newer format", "version = 2\nnovelty = 1", "version 2.*newer");
    }
    void faultsNameFileLineAndRemedy()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, pattern);
        const auto settings = load(content);
        QCOMPARE(codeOf(settings), "invalid_settings"_L1);
        VERIFY_CONTAINS(settings.error().message, QRegularExpression("config.toml.*"_L1 + pattern));
    }

    void theEnvironmentBeatsTheFile()
    {
        QProcessEnvironment environment;
        environment.insert(u"BRAIN_URL"_s, u"from-variable"_s);
        environment.insert(u"OLLAMA_HOST"_s, u"0.0.0.0:1234"_s);
        const auto settings =
            load("[client]\nbrain_url = \"from-file\"\n[providers.gpu]\nurl = \"gpu-box\"", environment);
        QCOMPARE(settings->brainUrl(), QUrl(u"http://from-variable:8420"_s));
        QCOMPARE(settings->providers[u"local"_s].url, QUrl(u"http://127.0.0.1:1234"_s));
        QCOMPARE(settings->providers[u"gpu"_s].url, QUrl(u"http://gpu-box:11434"_s));

        environment.insert(u"MIMAMORI_URL"_s, u"ftp://x"_s);
        VERIFY_CONTAINS(failureOf(load({}, environment)), "MIMAMORI_URL"_L1);
    }

    void ollamaHostIsReadAsOllamaReadsIt_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow(" ") << "http://127.0.0.1:11434";
        QTest::newRow(":21434") << "http://127.0.0.1:21434";
        QTest::newRow("gpu-box") << "http://gpu-box:11434";
        QTest::newRow("gpu-box:99999") << "http://gpu-box:11434";
        QTest::newRow("http://gpu-box") << "http://gpu-box:80";
        QTest::newRow("https://gpu-box/ollama/") << "https://gpu-box:443/ollama";
        QTest::newRow(" \"http://127.0.0.1:1/\" ") << "http://127.0.0.1:1";
        QTest::newRow("::1") << "http://[::1]:11434";
        QTest::newRow("[::1]:5") << "http://[::1]:5";
    }
    void ollamaHostIsReadAsOllamaReadsIt()
    {
        QTEST(parseOllamaHost(QString::fromLatin1(QTest::currentDataTag())).value_or(QUrl()).toString(),
              "expected");
    }

    void modelNamesMatchAsInOllama()
    {
        for (const QString &name : {u"tiny"_s, u"TINY"_s, u"library/tiny"_s})
            QVERIFY(isSameModel(name, u"tiny:latest"_s));
        QVERIFY(!isSameModel(u"tiny:1b"_s, u"tiny:latest"_s));
        QVERIFY(!isSameModel(u"someone/tiny"_s, u"tiny:latest"_s));
    }

    void editsKeepEverythingElse_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("changes a value") << "# mine\r\n[a]\r\nkey  = 'old' # why\r\n"
                                         << "# mine\r\n[a]\r\nkey  = \"new\" # why\r\n";
        QTest::newRow("adds to its table") << "[a]\nx = 1\n[b]\n" << "[a]\nkey = \"new\"\nx = 1\n[b]\n";
        QTest::newRow("adds the table") << "[b]\nkey = 1\n" << "[b]\nkey = 1\n\n[a]\nkey = \"new\"\n";
        QTest::newRow("follows a dotted key") << "a.key = \"old\"" << "a.key = \"new\"";
        QTest::newRow("leaves an inline table alone") << "a = { key = \"old\", x = 1 }" << QString();
    }
    void editsKeepEverythingElse()
    {
        QFETCH(QString, before);
        QTEST(ConfigEditor::edited(before, {{u"a"_s}, u"key"_s, u"new"_s}).value_or(QString()), "after");
    }
};

QTEST_GUILESS_MAIN(SettingsTest)
#include "tst_settings.moc"
