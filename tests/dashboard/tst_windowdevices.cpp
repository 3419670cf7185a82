#include "dashboard/operator.h"
#include "devices/devicespanel.h"
#include "support/device.h"
#include "support/invitations.h"

#include <QBuffer>
#include <QClipboard>
#include <QSignalSpy>

using namespace mimamori;
using namespace mimamori::test;

namespace {

QString qrCodeOn(QWidget &window)
{
    QBuffer png;
    window.grab().save(&png, "PNG");
    return readQrCode(png.data());
}

QString roleOf(const Installation &home, const QByteArray &token)
{
    const Answer answer = get(home.webUrl(rolePath), token);
    return answer.status == 200 ? answer["role"].toString() : answer.summary();
}

QJsonObject devicesOf(const Installation &home)
{
    return get(home.webUrl(devicesPath), home.token(Role::Admin)).json;
}

/// In the connection dialog.
bool askToJoin(const Operator &user, const QUrl &address)
{
    user.shown<QLineEdit>("address")->setText(address.authority());
    return user.chooseTab("ways", 0) && user.click("save");
}

/// As the operator does who reads the digits from the window that asks.
bool allowAsShown(const Installation &server, const Operator &user, const QList<Role> &roles = {})
{
    return waitUntil([&] { return user.shown<QLabel>("ownDigits"); })
           && actOnDevices(server, {.kind = ActionKind::AllowDevice,
                                    .code = user.shown<QLabel>("ownDigits")->text().remove(u' '),
                                    .roles = roles});
}

/// Clicks the button at the very moment that its line moves.
struct ClickOnMove : QObject
{
    QPushButton *button = nullptr;
    bool hasClicked = false;

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::Move && !std::exchange(hasClicked, true))
            QMetaObject::invokeMethod(
                this, [this] { QTest::mouseClick(button, Qt::LeftButton); }, Qt::QueuedConnection);
        return false;
    }
};

} // namespace

class WindowDevicesTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { keepAwayFromTheDesktop(); }

private Q_SLOTS:
    void aCameraReadsTheAddress_data()
    {
        QTest::addColumn<QByteArray>("appearance");
        QTest::newRow("light") << "light"_ba;
        QTest::newRow("dark") << "dark"_ba;
    }

    void aCameraReadsTheAddress()
    {
        QFETCH(const QByteArray, appearance);
        REQUIRE(canReadQrCodes(), "zbarimg is not installed");
        Installation home;
        showPublicAddresses(home);
        writeFile(home.path(u"dashboard.ini"_s), "[General]\nappearance=" + appearance + '\n');
        QVERIFY(home.startBrain() && home.startWeb());
        Operator user(home);
        user.window.resize(800, 600);
        QVERIFY(user.showDevices() && user.click("addDevice"));
        EVENTUALLY(user.sees(shownChatAddress));
        QVERIFY(user.sees(u"may ask to join for another"_s));
        QCOMPARE(qrCodeOn(user.window), shownChatAddress);
        QVERIFY(user.chooseTab("entrances", 1));
        QCOMPARE(qrCodeOn(user.window), shownPageAddress);

        home.web->kill();
        EVENTUALLY(user.sees(u"mimamori-web is not running"_s));
        QCOMPARE(qrCodeOn(user.window), QString());
        home.brain->kill();
        QVERIFY(user.chooseTab("entrances", 0));
        EVENTUALLY(user.sees(u"The Brain serves the chat, and is not running"_s));
        QCOMPARE(qrCodeOn(user.window), QString());
    }

    void serversOnLoopbackGetTheRemedyAndNoCode()
    {
        const Installation home;
        const Operator user(home);
        QVERIFY(user.showDevices() && user.click("addDevice"));
        EVENTUALLY(user.sees(u"mimamori up --lan"_s));
        QVERIFY(!user.shown<QWidget>("qrCode") && !user.shown<QWidget>("copy"));
    }

    void theStepsForWslCanBeCopied()
    {
        Installation home;
        putBehindWslNat(home);
        const Operator user(home);
        QVERIFY(user.showDevices() && user.click("addDevice"));
        EVENTUALLY(user.sees(u"A device cannot get through yet"_s));
        if (user.sees(u"has no network address"_s))
            QSKIP("This computer has no network address");
        QVERIFY(!user.shown<QWidget>("qrCode"));
        QVERIFY(user.click("copy"));
        QVERIFY(QApplication::clipboard()->text().startsWith("netsh interface portproxy"_L1));
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "\nNew-NetFirewallRule"_L1);
    }

    void aDeviceIsNoticedAllowedAndRemovedWithTheBrainDown()
    {
        Installation home;
        QVERIFY(home.startWeb());
        const Operator user(home);
        const Device phone(home, nameWithMarkup);
        EVENTUALLY(user.sees(u"1 waiting"_s));
        QVERIFY(user.showDevices());
        QVERIFY(user.sees(nameWithMarkup) && user.sees(u"127.0.0.1"_s) && user.sees(u"Chat"_s));
        QVERIFY(user.sees(DevicePhrases::grouped(phone.ticket.code)));
        VERIFY_CONTAINS(user.shown<QLabel>("deviceName")->toolTip(), QString(nameWithMarkup).toHtmlEscaped());
        QVERIFY(user.click("allow"));
        EVENTUALLY(user.sees(u"Not used yet"_s));
        QVERIFY(!user.sees(u"1 waiting"_s));
        QCOMPARE(roleOf(home, phone.token()), u"conversation"_s);

        QVERIFY(user.click("removeDevice"));
        EVENTUALLY(user.sees(nameWithMarkup + " will be locked out at once, and can no longer reach"_L1));
        QVERIFY(user.showsNoMarkup());
        QCOMPARE(roleOf(home, phone.token()), u"conversation"_s);
        QVERIFY(user.click("confirm"));
        EVENTUALLY(!user.shown<QLabel>("deviceName"));
        QCOMPARE(roleOf(home, phone.token()), u"401 unauthorized"_s);
        QVERIFY(user.chooseTab("views", 1));
        EVENTUALLY(user.sees("Device removed: "_L1 + nameWithMarkup));
        QVERIFY(user.showsNoMarkup());
    }

    void adminTakesTheDigitsFromTheDeviceAndRolesCanBeNarrowed()
    {
        Installation home;
        QVERIFY(home.startWeb());
        const Device laptop(home, u"laptop"_s, {Role::Conversation, Role::View, Role::Admin});
        const Operator user(home);
        QVERIFY(user.showDevices() && user.click("allow"));
        QVERIFY(user.sees(u"Type the six digits"_s));
        QVERIFY(!user.sees(DevicePhrases::grouped(laptop.ticket.code)));
        auto *digits = user.shown<QLineEdit>("digits");
        digits->setText(laptop.ticket.code == "000000"_L1 ? u"000001"_s : u"000000"_s);
        QVERIFY(user.click("allow"));
        EVENTUALLY(user.sees(u"No waiting device has these digits"_s));

        QString fullWidth;
        for (const QChar digit : laptop.ticket.code)
            fullWidth += QChar(u'０' + digit.digitValue());
        digits->setText(fullWidth.insert(3, u'　'));
        for (const char *role : {"conversation", "view", "admin"})
            user.shown<QCheckBox>(role)->click();
        QVERIFY(user.click("allow"));
        QVERIFY(user.sees(u"Tick at least one"_s));
        user.shown<QCheckBox>("admin")->click();
        QTest::keyClick(digits, Qt::Key_Return);
        EVENTUALLY_EQUAL(roleOf(home, laptop.token(Role::Admin)), u"admin"_s);
        QCOMPARE(roleOf(home, laptop.token(Role::Conversation)), u"401 unauthorized"_s);
    }

    void aRowThatHasJustMovedTakesNoClick()
    {
        Installation home;
        QVERIFY(home.startWeb());
        const Device first(home, u"first"_s);
        const Device second(home, u"second"_s);
        const Operator user(home);
        QVERIFY(user.showDevices());
        EVENTUALLY(user.sees(u"second"_s) && user.sees(u"mimamori up --lan"_s));
        auto *button = static_cast<SteadyButton *>(user.window.findChildren<QPushButton *>(u"allow"_s).at(1));
        EVENTUALLY(button->isSettled());
        const QSignalSpy clicks(button, &QPushButton::clicked);
        ClickOnMove hasty;
        hasty.button = button;
        button->parentWidget()->installEventFilter(&hasty);

        QVERIFY(user.click("refuse"));
        EVENTUALLY(hasty.hasClicked && button->isSettled());
        QCOMPARE(clicks.size(), 0);
        QCOMPARE(roleOf(home, first.token()), u"401 unauthorized"_s);
        QCOMPARE(roleOf(home, second.token()), u"401 pairing_pending"_s);
        QVERIFY(user.click("allow"));
        EVENTUALLY_EQUAL(roleOf(home, second.token()), u"conversation"_s);
    }

    void tabFollowsTheRowsAndNoSecondKeyPressActs()
    {
        Installation home;
        QVERIFY(home.startWeb());
        QVERIFY(Device(home, u"joined"_s).allow());
        Operator user(home);
        QVERIFY(user.showDevices() && QTest::qWaitForWindowActive(&user.window));
        EVENTUALLY(user.shown<QPushButton>("removeDevice"));
        const Device first(home, u"first"_s);
        const Device second(home, u"second"_s);
        EVENTUALLY(user.sees(u"second"_s) && user.sees(u"mimamori up --lan"_s));
        user.shown<QPushButton>("refuse")->setFocus();
        QStringList stops;
        for (int step = 0; step < 5; ++step) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            stops << QApplication::focusWidget()->objectName();
        }
        QCOMPARE(stops.join(u' '), u"allow refuse allow entrances removeDevice"_s);

        user.shown<QPushButton>("allow")->setFocus();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
        EVENTUALLY(user.sees(u"1 waiting"_s));
        QVERIFY(!qobject_cast<QPushButton *>(QApplication::focusWidget()));
    }

    void aDamagedFileIsNoEmptyListAndNoDeadEnd()
    {
        const Installation home;
        writeFile(home.path(devicesFileName), "{\"devi");
        const Operator user(home);
        QVERIFY(user.showDevices());
        EVENTUALLY(user.sees(u"Put the file back"_s));
        QVERIFY(!user.sees(u"No device has joined"_s));
        QVERIFY(user.click("addDevice"));
        EVENTUALLY(user.sees(u"may ask to join for another"_s));
        QVERIFY(!user.sees(u"Put the file back"_s));
    }

    void nothingIsReadFromTheTray()
    {
        Installation home;
        QVERIFY(home.startWeb());
        Operator user(home);
        EVENTUALLY(user.window.feed().isCurrent());
        user.window.hide();
        const QSignalSpy counts(user.window.findChild<DevicesPanel *>(), &DevicesPanel::waitingCountChanged);
        const Device phone(home, u"phone"_s);
        QVERIFY(home.startBrain());
        EVENTUALLY(user.window.feed().status());
        QCOMPARE(counts.size(), 0);
        user.window.show();
        EVENTUALLY(user.sees(u"1 waiting"_s));
    }

    void theWindowJoinsOnceTheDoorOpensAndCanRemoveItself()
    {
        Installation server;
        QVERIFY(server.startWeb());
        const Elsewhere home;
        const Operator user(home);
        QVERIFY(user.click("addConnection") && askToJoin(user, server.webUrl()));
        EVENTUALLY(user.sees(u"keeps trying meanwhile"_s));
        VERIFY_OK(actOnDevices(server, {ActionKind::OpenPairing}));
        QVERIFY(allowAsShown(server, user));
        EVENTUALLY(user.window.feed().isCurrent());
        QVERIFY(user.window.feed().overview()->canOperate);

        QVERIFY(user.showDevices() && user.click("removeDevice"));
        QVERIFY(user.sees(u"This device"_s) && user.sees(u"will be signed out at once"_s));
        QVERIFY(user.click("confirm"));
        EVENTUALLY(user.sees(u"this device was removed"_s));
        QVERIFY(user.click("editConnection") && askToJoin(user, server.webUrl()));
        QVERIFY(allowAsShown(server, user, {Role::View}));
        EVENTUALLY(user.sees(u"Devices are shown only to those who may operate"_s));
        QVERIFY(!user.shown<QPushButton>("addDevice"));
    }

    void joiningThatFailsOrIsCalledOffSavesNothing()
    {
        Installation server;
        QVERIFY(server.startBrain() && server.startWeb());
        VERIFY_OK(actOnDevices(server, {ActionKind::OpenPairing}));
        const Elsewhere home;
        const Operator user(home);
        QVERIFY(user.click("addConnection") && askToJoin(user, home.webUrl()));
        EVENTUALLY(user.sees(u"nothing listens there"_s));
        QVERIFY(askToJoin(user, server.brainUrl()));
        EVENTUALLY(user.sees(u"Check that the address is that of mimamori-web"_s));
        QCOMPARE(devicesOf(server)["pending"_L1].toArray().size(), 0);

        user.shown<QCheckBox>("wantsAdmin")->click();
        QVERIFY(askToJoin(user, server.webUrl()));
        EVENTUALLY(user.shown<QLabel>("ownDigits"));
        const QJsonObject asked = devicesOf(server)["pending"_L1].toArray().first().toObject();
        QCOMPARE(asked["roles"_L1], QJsonArray{u"view"_s});
        QVERIFY(user.sees(DevicePhrases::grouped(asked["code"_L1].toString())));
        VERIFY_OK(actOnDevices(
            server, {.kind = ActionKind::RevokeDevice, .deviceId = asked["device_id"_L1].toString()}));
        EVENTUALLY(user.sees(u"The operator has refused this device"_s));

        QVERIFY(user.click("save"));
        EVENTUALLY(user.shown<QLabel>("ownDigits"));
        QVERIFY(user.click("cancel"));
        QVERIFY(user.shown<QLineEdit>("address") && !user.shown<QLabel>("ownDigits"));
        QVERIFY(user.click("cancel"));
        QVERIFY(!user.shown<QLineEdit>("address"));
        QVERIFY(!QFile::exists(home.path(u"fresh/connections.json"_s)));
    }
};

QTEST_MAIN(WindowDevicesTest)
#include "tst_windowdevices.moc"
