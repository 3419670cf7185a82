#include "browser/nginx.h"
#include "browser/pagefixture.h"
#include "protocol/overview.h"
#include "support/device.h"
#include "support/invitations.h"

#include <QDir>

using namespace mimamori;
using namespace mimamori::test;

/// The page as the operator's Devices view, and as a device that joins.
class PageDevicesTest : public PageFixture
{
    Q_OBJECT

private Q_SLOTS:
    void aCameraReadsTheAddress_data();
    void aCameraReadsTheAddress();
    void theStepsForWslCanBeCopiedOverPlainHttp();
    void aDeviceIsNoticedAllowedAndRemovedWithTheBrainDown();
    void adminTakesTheDigitsFromTheDeviceAndRolesCanBeNarrowed();
    void aRowThatHasJustMovedTakesNoClick();
    void aDamagedFileIsNoEmptyListAndNoDeadEnd();
    void thePageJoinsOnceTheDoorOpensAndStaysSignedIn();
    void aPageThatMayOnlyViewIsToldWhyItSeesNoDevices();
    void refusalAndCancelLeadBackToTheForm();
    void aPageThatRemovesItselfIsToldWhyItIsSignedOut();
    void aPageThatComesBackWithABackupShowsNewDigits();
    void joiningWorksWithStorageBlocked();
    void joiningWorksBehindNginx();

private:
    [[nodiscard]] bool showDevices() { return m_tab->click("nav a", u"Devices"_s); }
    [[nodiscard]] bool openDoor() { return bool(actOnDevices(*m_installation, {ActionKind::OpenPairing})); }
    [[nodiscard]] bool askToJoin(const QUrl &url = {});
    /// As the operator does who reads the digits from the page.
    [[nodiscard]] bool allowAsShown(const QList<Role> &roles = {});
    [[nodiscard]] QString qrCodeOnScreen();
    [[nodiscard]] QString roleOf(const QByteArray &token);
};

bool PageDevicesTest::askToJoin(const QUrl &url)
{
    return m_tab->open(url.isEmpty() ? m_installation->webUrl() : url)
           && clickButton("#join", u"Ask to join"_s);
}

bool PageDevicesTest::allowAsShown(const QList<Role> &roles)
{
    return waitUntil([this] { return m_tab->count("#own-digits") == 1; })
           && actOnDevices(*m_installation, {.kind = ActionKind::AllowDevice,
                                             .code = m_tab->text("#own-digits").remove(u' '),
                                             .roles = roles})
           && waitUntil([this] { return m_tab->count("nav") == 1; });
}

QString PageDevicesTest::qrCodeOnScreen()
{
    return readQrCode(m_tab->screenshot());
}

QString PageDevicesTest::roleOf(const QByteArray &token)
{
    const Answer answer = get(m_installation->webUrl(rolePath), token);
    return answer.status == 200 ? answer["role"].toString() : answer.summary();
}

void PageDevicesTest::aCameraReadsTheAddress_data()
{
    QTest::addColumn<QString>("scheme");
    QTest::addColumn<int>("width");
    QTest::newRow("light, on a desktop") << u"light"_s << 1200;
    QTest::newRow("dark, on a phone") << u"dark"_s << 360;
}

void PageDevicesTest::aCameraReadsTheAddress()
{
    QFETCH(QString, scheme);
    QFETCH(int, width);
    REQUIRE(canReadQrCodes(), "zbarimg is not installed");
    showPublicAddresses(*m_installation);
    m_tab->setColourScheme(scheme);
    m_tab->setSize(width, 780);
    QVERIFY(signIn() && showDevices() && clickButton("#devices", u"Add a device"_s));
    EVENTUALLY_EQUAL(m_tab->text("#copyable"), shownChatAddress);
    EVENTUALLY_MENTIONS("#invitation", "may ask to join for another");
    QCOMPARE(qrCodeOnScreen(), shownChatAddress);
    QCOMPARE(m_tab->evaluate("document.documentElement.scrollWidth <= innerWidth"), true);

    m_installation->brain->kill();
    EVENTUALLY_MENTIONS("#invitation", "The Brain serves the chat, and is not running");
    QCOMPARE(qrCodeOnScreen(), QString());
    QVERIFY(clickButton("#invitation", u"The dashboard"_s));
    QCOMPARE(qrCodeOnScreen(), shownPageAddress);

    m_installation->web->kill();
    EVENTUALLY_READS("h1", "Connection lost");
    QCOMPARE(qrCodeOnScreen(), QString());
}

void PageDevicesTest::theStepsForWslCanBeCopiedOverPlainHttp()
{
    m_installation->brain.reset();
    m_installation->web.reset();
    putBehindWslNat(*m_installation);
    QVERIFY(m_installation->startWeb());
    QUrl page = m_installation->webUrl();
    page.setHost(lanHost);
    QVERIFY(signIn(Role::Admin, page) && showDevices() && clickButton("#devices", u"Add a device"_s));
    EVENTUALLY_MENTIONS("#invitation", "A device cannot get through yet");
    if (m_tab->text("#invitation").contains("has no network address"_L1))
        QSKIP("This computer has no network address");
    QCOMPARE(m_tab->count("#qr-code"), 0);
    m_tab->evaluate("addEventListener('copy', () => window.copied = String(getSelection()))");
    QVERIFY(clickButton("#invitation", u"Copy"_s));
    EVENTUALLY_READS("#toast p", "Copied");
    QVERIFY(m_tab->evaluate("copied").toString().startsWith("netsh interface portproxy"_L1));
    VERIFY_CONTAINS(m_tab->evaluate("copied").toString(), "\nNew-NetFirewallRule"_L1);
}

void PageDevicesTest::aDeviceIsNoticedAllowedAndRemovedWithTheBrainDown()
{
    m_installation->brain.reset();
    QVERIFY(signIn());
    const Device phone(*m_installation, nameWithMarkup);
    EVENTUALLY_READS("nav .count", "1 waiting");
    QVERIFY(showDevices());
    EVENTUALLY_EQUAL(m_tab->text("#waiting .kind"), nameWithMarkup);
    QCOMPARE(m_tab->text("#waiting .digits").remove(u' '), phone.ticket.code);
    QCOMPARE(m_tab->text("#waiting .roles"), u"Asks for Chat"_s);
    EVENTUALLY_MENTIONS("#invitation code", "mimamori up --lan");
    QVERIFY(clickButton("#waiting", u"Allow"_s));
    EVENTUALLY_MENTIONS("#joined", "Not used yet");
    QCOMPARE(m_tab->count("nav .count"), 0);
    QCOMPARE(roleOf(phone.token()), u"conversation"_s);

    QVERIFY(clickButton("#joined", u"Remove"_s));
    EVENTUALLY_MENTIONS("dialog", QByteArray(nameWithMarkup.data()) + " will be locked out at once");
    QCOMPARE(m_tab->count("b, img[src=x]"), 0);
    QVERIFY(clickButton("dialog", u"Remove"_s));
    EVENTUALLY_EQUAL(m_tab->count("#joined"), 0);
    QCOMPARE(roleOf(phone.token()), u"401 unauthorized"_s);
    QVERIFY(m_tab->click("nav a", u"Timeline"_s));
    EVENTUALLY_MENTIONS("#timeline", "Device removed: "_ba + nameWithMarkup.data());
    QCOMPARE(m_tab->count("b, img[src=x]"), 0);
}

void PageDevicesTest::adminTakesTheDigitsFromTheDeviceAndRolesCanBeNarrowed()
{
    const Device laptop(*m_installation, u"laptop"_s, {Role::View, Role::Admin});
    QVERIFY(signIn() && showDevices());
    EVENTUALLY_MENTIONS("#invitation", "cannot get through");
    QVERIFY(clickButton("#waiting", u"Allow"_s));
    EVENTUALLY_READS("#toast p", "Type the six digits that the device shows.");
    QVERIFY(!m_tab->text("body").remove(u' ').contains(laptop.ticket.code));
    m_tab->type(laptop.ticket.code == "000000"_L1 ? u"000001"_s : u"000000"_s);
    m_tab->press(Key::Enter);
    EVENTUALLY_MENTIONS("#toast p", "No waiting device has these digits");

    // What was refused is selected, so typing replaces it.
    QString fullWidth;
    for (const QChar digit : laptop.ticket.code)
        fullWidth += QChar(u'０' + digit.digitValue());
    m_tab->type(fullWidth.insert(3, u'ー'));
    QVERIFY(m_tab->click(".tick", u"View"_s) && m_tab->click(".tick", u"Operate"_s));
    QVERIFY(clickButton("#waiting", u"Allow"_s));
    EVENTUALLY_MENTIONS("#toast p", "Tick at least one");
    QVERIFY(m_tab->click(".tick", u"View"_s) && clickButton("#waiting", u"Allow"_s));
    EVENTUALLY_EQUAL(roleOf(laptop.token(Role::View)), u"view"_s);
    QCOMPARE(roleOf(laptop.token(Role::Admin)), u"401 unauthorized"_s);
}

void PageDevicesTest::aRowThatHasJustMovedTakesNoClick()
{
    const Device first(*m_installation, u"first"_s);
    const Device second(*m_installation, u"second"_s);
    QVERIFY(signIn() && showDevices());
    EVENTUALLY_MENTIONS("#invitation", "cannot get through");
    EVENTUALLY_EQUAL(m_tab->count("[data-settling]"), 0);
    // At the very moment that the first row goes, what would a click on the second's button hit?
    m_tab->evaluate(R"(new MutationObserver(() => {
        const button = document.querySelector('#waiting .primary');
        const box = button.getBoundingClientRect();
        window.hit ??= document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).tagName;
    }).observe(document.querySelector('#waiting ul'), {childList: true}))");
    QVERIFY(clickButton("#waiting", u"Refuse"_s));
    EVENTUALLY_READS("#waiting .kind", "second");
    QCOMPARE(m_tab->evaluate("hit"), u"FORM"_s);
    QCOMPARE(roleOf(first.token()), u"401 unauthorized"_s);
    QVERIFY(clickButton("#waiting", u"Allow"_s));
    EVENTUALLY_EQUAL(roleOf(second.token()), u"conversation"_s);
}

void PageDevicesTest::aDamagedFileIsNoEmptyListAndNoDeadEnd()
{
    QVERIFY(signIn() && showDevices());
    EVENTUALLY_READS("#devices h3", "No device has joined yet");
    writeFile(m_installation->path(devicesFileName), "{\"devi");
    EVENTUALLY_MENTIONS("#devices", "Put the file back");
    QCOMPARE(m_tab->count("#devices .empty"), 0);
    QVERIFY(clickButton("#devices", u"Add a device"_s));
    EVENTUALLY_MENTIONS("#invitation", "may ask to join for another");
}

void PageDevicesTest::thePageJoinsOnceTheDoorOpensAndStaysSignedIn()
{
    QVERIFY(askToJoin());
    EVENTUALLY_MENTIONS("#joining", "keeps trying meanwhile");
    QVERIFY(openDoor());
    EVENTUALLY_EQUAL(m_tab->count("#own-digits"), 1);
    const QString digits = m_tab->text("#own-digits");
    QVERIFY(m_tab->reload());
    EVENTUALLY_EQUAL(m_tab->text("#own-digits"), digits);
    QVERIFY(allowAsShown());
    QCOMPARE(m_tab->count("#view-only"), 0);

    const auto other = openTab();
    QVERIFY(other->open(m_installation->webUrl()));
    EVENTUALLY_EQUAL(other->text("#brain .pill"), u"Running"_s);
    QVERIFY(other->click("header button", u"Sign out"_s));
    EVENTUALLY_READS("h1", "Sign in");
    QCOMPARE(m_tab->evaluate("localStorage.length + sessionStorage.length"), 0);
}

void PageDevicesTest::aPageThatMayOnlyViewIsToldWhyItSeesNoDevices()
{
    const Device stranger(*m_installation, u"stranger"_s);
    QVERIFY(askToJoin() && allowAsShown({Role::View}) && showDevices());
    EVENTUALLY_READS("#devices h3", "Devices are shown only to those who may operate");
    QCOMPARE(m_tab->count("#devices button, nav .count"), 0);
    const QByteArray viewToken = m_installation->token(Role::View);
    QVERIFY(!get(m_installation->webUrl(u"/api/page-view"_s), viewToken).body.contains("stranger"));
    QCOMPARE(get(m_installation->webUrl(u"/api/page-invitation"_s), viewToken).status, 403);
}

void PageDevicesTest::refusalAndCancelLeadBackToTheForm()
{
    QVERIFY(openDoor() && m_tab->open(m_installation->webUrl()) && m_tab->click("#device-name"));
    m_tab->type(u"花子のスマホ"_s);
    QVERIFY(m_tab->click("#wants-admin") && clickButton("#join", u"Ask to join"_s));
    EVENTUALLY_EQUAL(m_tab->count("#own-digits"), 1);
    const Answer list = get(m_installation->webUrl(devicesPath), m_installation->token(Role::Admin));
    const QJsonValue asked = list["pending"][0];
    QCOMPARE(asked["name"_L1], u"花子のスマホ"_s);
    QCOMPARE(asked["roles"_L1], QJsonArray{u"view"_s});
    VERIFY_OK(actOnDevices(*m_installation,
                           {.kind = ActionKind::RevokeDevice, .deviceId = asked["device_id"_L1].toString()}));
    EVENTUALLY_MENTIONS("#join [role=alert]", "The operator has refused this device");
    QCOMPARE(m_tab->evaluate("document.getElementById('device-name').value"), u"花子のスマホ"_s);

    QVERIFY(clickButton("#join", u"Ask to join"_s));
    EVENTUALLY_EQUAL(m_tab->count("#own-digits"), 1);
    QVERIFY(clickButton("#joining", u"Cancel"_s));
    QCOMPARE(m_tab->count("#join"), 1);
    QCOMPARE(m_tab->evaluate("localStorage.length"), 0);
}

void PageDevicesTest::aPageThatRemovesItselfIsToldWhyItIsSignedOut()
{
    QVERIFY(openDoor() && askToJoin() && allowAsShown() && showDevices());
    EVENTUALLY_READS("#joined .count", "This device");
    QVERIFY(clickButton("#joined", u"Remove"_s));
    EVENTUALLY_MENTIONS("dialog", "will be signed out at once");
    QVERIFY(clickButton("dialog", u"Remove"_s));
    EVENTUALLY_MENTIONS("#join [role=alert]", "This device has been removed");
    QVERIFY(clickButton("#join", u"Ask to join"_s) && allowAsShown());
}

void PageDevicesTest::aPageThatComesBackWithABackupShowsNewDigits()
{
    QVERIFY(openDoor() && askToJoin() && allowAsShown());
    const QTemporaryDir elsewhere;
    const QString backup = elsewhere.filePath(u"backup"_s);
    QCOMPARE(m_installation->cli({u"backup"_s, backup}).exitCode, 0);
    m_installation->brain.reset();
    m_installation->web.reset();
    QVERIFY(QDir(m_installation->path()).removeRecursively());
    QCOMPARE(m_installation->cli({u"backup"_s, u"--restore"_s, backup}).exitCode, 0);
    QVERIFY(m_installation->startWeb() && allowAsShown());
}

void PageDevicesTest::joiningWorksWithStorageBlocked()
{
    m_tab->inject(R"(for (const area of ['localStorage', 'sessionStorage'])
        Object.defineProperty(window, area, {get() { throw new DOMException('', 'SecurityError'); }}))");
    QVERIFY(openDoor() && askToJoin());
    EVENTUALLY_MENTIONS("#joining", "This browser blocks storage");
    QVERIFY(allowAsShown());
    EVENTUALLY_READS("#brain .pill", "Running");
}

void PageDevicesTest::joiningWorksBehindNginx()
{
    REQUIRE(!Nginx::program().isEmpty(), "nginx is not installed");
    Nginx proxy;
    QVERIFY(proxy.start(u"location /ops/ { proxy_pass %1/; }"_s.arg(m_installation->webUrl().toString())));
    const QUrl page = proxy.url(u"/ops/"_s, lanHost);
    QVERIFY(openDoor() && askToJoin(page) && allowAsShown());
    QCOMPARE(m_tab->requestedUrls().filter(page.toString()), m_tab->requestedUrls());
}

QTEST_GUILESS_MAIN(PageDevicesTest)
#include "tst_pagedevices.moc"
