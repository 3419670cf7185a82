#include "access/authority.h"
#include "access/tokenstore.h"
#include "protocol/action.h"
#include "settings/initialize.h"
#include "support/fixtures.h"
#include "support/testing.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace mimamori;
using namespace mimamori::test;

class TokensTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> folder;
    HomePaths paths;

    QString file(Role role) const { return paths.tokens() + u'/' + wireName(role); }

private Q_SLOTS:
    void init()
    {
        paths = HomePaths::inFolder(folder.emplace().filePath(u"home"_s));
        VERIFY_OK(initializeHome(paths, {}));
    }

    void initMakesPrivateFilesAndOverwritesNothing()
    {
        if (QSysInfo::kernelType() != "linux"_L1)
            QSKIP("These are Unix's permissions.");
        VERIFY_OK(TokenStore({}, paths).checkComplete());
        for (const QString &path : {paths.stateFolder, paths.tokens(), file(Role::Admin), paths.config()})
            QVERIFY2(!(QFile::permissions(path) & (QFile::ReadGroup | QFile::ReadOther)), qPrintable(path));

        writeFile(file(Role::View), "mine");
        QFile::remove(file(Role::Admin));
        QCOMPARE(*initializeHome(paths, {}), QStringList(file(Role::Admin)));
        QCOMPARE(readFile(file(Role::View)), "mine");
    }

    void usualFoldersApplyWithoutAHome()
    {
        if (QSysInfo::kernelType() != "linux"_L1)
            QSKIP("These are Linux's folders.");
        QProcessEnvironment environment;
        environment.insert(u"HOME"_s, u"/home/someone"_s);
        environment.insert(u"XDG_STATE_HOME"_s, u"/state"_s);
        QCOMPARE(HomePaths::fromEnvironment(environment).config(),
                 "/home/someone/.config/mimamori/config.toml"_L1);
        QCOMPARE(HomePaths::fromEnvironment(environment).registry(), "/state/mimamori/registry.json"_L1);
    }

    void readsTheSameHoweverItWasSaved()
    {
        const QByteArrayList forms = savedForms(u" 0123456789abcdef\n"_s).values()
                                     + savedForms(u"\n\t\u00a00123456789abcdef\u3000 \n\n"_s).values();
        for (const QByteArray &content : forms) {
            writeFile(file(Role::View), content);
            QCOMPARE(TokenStore({}, paths).roleOf("0123456789abcdef"), Role::View);
        }
    }

    void anUnusableTokenNeverMeansNoTokenNeeded_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("white space") << " \r\n"_ba;
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("fifteen characters") << "0123456789abcde"_ba;
        QTest::newRow("two lines") << "0123456789abcdef\nsecond"_ba;
        QTest::newRow("full-width digit") << "0123456789abcdef０"_ba;
        QTest::newRow("zero-width space from a web page") << "0123456789abcdef\u200b"_ba;
        QTest::newRow("zero bytes") << QByteArray(32, '\0');
    }
    void anUnusableTokenNeverMeansNoTokenNeeded()
    {
        QFETCH(QByteArray, content);
        writeFile(file(Role::View), content);
        const TokenStore tokens({}, paths);
        QCOMPARE(codeOf(tokens.checkComplete()), "invalid_settings"_L1);
        VERIFY_CONTAINS(tokens.checkComplete().error().message, QDir::toNativeSeparators(file(Role::View)));
        QVERIFY(!tokens.checkComplete().error().message.contains("0123"_L1));
        QVERIFY(!tokens.roleOf(""));
        QVERIFY(!tokens.roleOf(content.trimmed()));
    }

    void equalTokensGiveTheWeakerRole()
    {
        writeFile(file(Role::Admin), readFile(file(Role::View)));
        const TokenStore tokens({}, paths);
        VERIFY_CONTAINS(failureOf(tokens.checkComplete()), "are equal"_L1);
        QCOMPARE(tokens.roleOf(readFile(file(Role::View)).trimmed()), Role::View);
    }

    void onlyTheWholeTokenMatches()
    {
        const TokenStore tokens({}, paths);
        const QByteArray token = *tokens.token(Role::Admin);
        QCOMPARE(tokens.roleOf(token), Role::Admin);
        for (const QByteArray &near :
             {token.chopped(1), token + token, token.toUpper(), token.chopped(1) + '!'})
            QVERIFY(!tokens.roleOf(near));
    }

    void variableBeatsNamedFileBeatsFolder()
    {
        QProcessEnvironment environment;
        writeFile(folder->filePath(u"secret"_s), "from-the-named-file\n");
        environment.insert(u"BRAIN_AUTH_TOKEN_FILE"_s, folder->filePath(u"secret"_s));
        QCOMPARE(*TokenStore(environment, paths).token(Role::Conversation), "from-the-named-file");
        environment.insert(u"BRAIN_AUTH_TOKEN"_s, u"from-the-variable\r"_s);
        QCOMPARE(*TokenStore(environment, paths).token(Role::Conversation), "from-the-variable");
    }

    void followsAFileThatIsRemovedAndComesBack()
    {
        TokenStore tokens({}, paths);
        const QSignalSpy revoked(&tokens, &TokenStore::revoked);
        const QByteArray former = *tokens.token(Role::View);
        tokens.watch();
        QDir(paths.tokens()).removeRecursively();
        EVENTUALLY_EQUAL(revoked.size(), 3);
        QVERIFY(!tokens.roleOf(former));
        writeFile(file(Role::View), "a-brand-new-view-token");
        EVENTUALLY(tokens.roleOf("a-brand-new-view-token") == Role::View);
    }

    void followsAFolderThatIsSwappedForAnother()
    {
        TokenStore tokens({}, paths);
        tokens.watch();
        QVERIFY(QDir().rename(paths.tokens(), paths.tokens() + ".old"_L1));
        VERIFY_OK(initializeHome(paths, {}));
        EVENTUALLY(tokens.roleOf(readFile(file(Role::Admin)).trimmed()) == Role::Admin);
    }

    void authority_data()
    {
        QTest::addColumn<QString>("byNoneConversationViewAdmin");
        for (const auto name : {operation::live, operation::ready, operation::page})
            QTest::newRow(name.data()) << "200 200 200 200";
        for (const auto name :
             {operation::heartbeat, operation::goodbye, operation::ask, operation::keepAlive,
              operation::cancel, operation::history, operation::deleteSession, operation::approve,
              operation::listAgents, operation::complete})
            QTest::newRow(name.data()) << "401 200 403 403";
        for (const auto name :
             {operation::status, operation::events, operation::metrics, operation::overview})
            QTest::newRow(name.data()) << "401 403 200 200";
        for (const ActionKind kind : allValues<ActionKind>()) {
            const bool isOnUiHost = kind == ActionKind::InstallUi || kind == ActionKind::UninstallUi;
            QTest::newRow(wireName(kind).data()) << (isOnUiHost ? "401 200 200 200" : "401 403 403 200");
        }
        for (const char *unlisted : {"targets", "targets.register.more", "TARGETS.REGISTER"})
            QTest::newRow(unlisted) << "401 403 403 403";
    }
    void authority()
    {
        QStringList statuses;
        for (const std::optional<Role> role :
             {std::optional<Role>(), {Role::Conversation}, {Role::View}, {Role::Admin}}) {
            const auto allowed = authorize(QLatin1StringView(QTest::currentDataTag()), role);
            statuses << QString::number(allowed ? 200 : httpStatus(allowed.error().code));
        }
        QTEST(statuses.join(u' '), "byNoneConversationViewAdmin");
    }
};

QTEST_GUILESS_MAIN(TokensTest)
#include "tst_tokens.moc"
