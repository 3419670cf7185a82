#include "model/devicesview.h"
#include "model/invitationview.h"
#include "protocol/causes/devices.h"
#include "support/testing.h"

using namespace mimamori;

namespace {

constexpr Timestamp noon{500'000h};

DevicesView viewOf(const DeviceList &list, Timestamp now = noon, bool isStale = false)
{
    const Overview overview{.canOperate = true};
    return DevicesView::of({overview, now, isStale}, list);
}

} // namespace

class DevicesViewTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theDoorAndThoseThatWaitRunOutWithoutANewReading()
    {
        const DeviceList list{noon + 5min,
                              {{u"a"_s, u"phone"_s, {}, u"012345"_s, {Role::View}, noon + 2min}}};
        QCOMPARE(viewOf(list).waiting.at(0).digits, u"012 345"_s);
        QCOMPARE(viewOf(list).waitingCount, u"1 waiting"_s);
        QCOMPARE(viewOf(list, noon + 2min).waitingCount, QString());
        QCOMPARE(viewOf(list).door.at(noon + 2min), u"Devices may ask to join for another 3 min"_s);
        QCOMPARE(viewOf(list, noon + 5min).door, LiveText());
        QCOMPARE(viewOf(list, noon + 5min).empty.title, u"No device has joined yet"_s);
    }

    void anOldListOpensNoDoorAndOffersNothing()
    {
        const DevicesView view = viewOf({noon + 5min, {}, {{u"a"_s, u"phone"_s}}}, noon, true);
        QCOMPARE(view.door, LiveText());
        QVERIFY(!view.add->blockedReason.isEmpty() && !view.joined.at(0).remove.blockedReason.isEmpty());
        QVERIFY(viewOf({}, noon, true).empty.title.isEmpty());
    }

    void joinedDevicesAreSortedByNameAndTellTheirLastUse()
    {
        const DeviceList list{
            .devices = {{u"1"_s, u"Tablet"_s, {Role::View, Role::Admin}, noon - 72h, noon - 3h},
                        {u"2"_s, u"pi"_s, {Role::Conversation}, noon, noon - 9min},
                        {u"3"_s, u"z\u202e"_s, {Role::View}, noon}}};
        QStringList lines;
        for (const DevicesView view = viewOf(list); const JoinedRow &row : view.joined)
            lines << QStringList{row.name, row.roles, row.joined.at(noon), row.lastUsed.at(noon)}.join(u'|');
        QCOMPARE(lines, (QStringList{u"pi|Chat|Joined just now|Used in the last 10 min"_s,
                                     u"Tablet|View, Operate|Joined 3 days ago|Last used 3 h ago"_s,
                                     u"z\\u202e|View|Joined just now|Not used yet"_s}));
    }

    void onlyADeviceFromABackupIsRefusedAfterAQuestion()
    {
        const DevicesView view =
            viewOf({.waiting = {{.id = u"a"_s, .expiresAt = noon + 1min}, {.id = u"b"_s}}});
        QVERIFY(view.waiting.at(0).refuse.question.isEmpty());
        QVERIFY(!view.waiting.at(1).refuse.question.isEmpty());
        QCOMPARE(view.waiting.at(1).timeLeft.at(noon), u"Came back with a backup"_s);
    }

    void digitsMayBeTypedWithAnInputMethod()
    {
        for (const QString &typed :
             {u"０１２ー３４５"_s, u"０１２−３４５"_s, u"０１２　３４５"_s, u"012 - 345"_s})
            QCOMPARE(parseDeviceCode(typed), u"012345"_s);
    }

    void anAddressIsGivenOnlyIfItWorks()
    {
        const QUrl chat(u"http://192.0.2.5:8420/chat/"_s);
        const QUrl page(u"http://192.0.2.5:8421/"_s);
        const auto given = [](const Result<Invitation> &invitation, InvitationView::Servers servers = {}) {
            QString letters;
            for (const auto entrances = InvitationView::of(invitation, servers);
                 const Entrance &each : entrances)
                letters += each.address.isEmpty() == each.obstacle.text.isEmpty() ? u'?'
                           : each.address.isEmpty()                               ? u'-'
                                                                                  : u'+';
            return letters;
        };
        const Cause loopback = causes::listensOnLoopback(u"a server"_s);
        QCOMPARE(given(Invitation{chat, page}), u"++"_s);
        QCOMPARE(given(Invitation{chat, page}, {.isBrainUp = false}), u"-+"_s);
        QCOMPARE(given(Invitation{chat, page}, {.isWebUp = false}), u"+-"_s);
        QCOMPARE(given(Invitation{{}, {}, loopback}), u"--"_s);
        QCOMPARE(given(Invitation{chat, {}, loopback}), u"+-"_s);
        QCOMPARE(given(Invitation{chat, page, causes::forwardingMissing(8420), {u"netsh"_s}}), u"--"_s);
        QCOMPARE(given(Invitation{chat, {}, causes::forwardingMissing(8420), {u"netsh"_s}}), u"--"_s);
        QCOMPARE(given(Error{ErrorCode::Unreachable}), u"--"_s);
    }
};

QTEST_GUILESS_MAIN(DevicesViewTest)
#include "tst_devicesview.moc"
