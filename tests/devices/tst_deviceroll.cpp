#include "access/devicefile.h"
#include "support/testing.h"

using namespace mimamori;
using namespace mimamori::test;

class DeviceRollTest : public QObject
{
    Q_OBJECT

    const Timestamp noon = *parseRfc3339(u"2026-12-25T12:00:00Z");
    const JoinRequest phone{u"phone"_s, {Role::Conversation}};

private Q_SLOTS:
    void theDoorIsOpenForFiveMinutes_data()
    {
        QTest::addColumn<Duration>("later");
        QTest::addColumn<QString>("code");
        QTest::newRow("its last instant") << 5min - 1ms << u"ok"_s;
        QTest::newRow("its end") << Duration(5min) << u"pairing_closed"_s;
        QTest::newRow("a clock that has gone back by days") << Duration(-72h) << u"pairing_closed"_s;
    }
    void theDoorIsOpenForFiveMinutes()
    {
        QFETCH(Duration, later);
        DeviceRoll roll;
        QCOMPARE(codeOf(roll.join(phone, {}, noon)), "pairing_closed"_L1);
        roll.open(noon);
        QTEST(codeOf(roll.join(phone, {}, noon + later)), "code");
    }

    void aRequestExpiresAndGivesUpItsPlace()
    {
        DeviceRoll roll;
        roll.open(noon);
        const JoinTicket first = *roll.join(phone, {}, noon);
        for (int count = 1; count < 8; ++count)
            VERIFY_OK(roll.join(phone, {}, noon + 1min));
        QCOMPARE(codeOf(roll.join(phone, {}, noon + 1min)), "too_many_waiting"_L1);
        roll.open(noon + 5min);
        QCOMPARE(codeOf(roll.findWaiting(first.code, noon + 5min)), "unknown_device"_L1);
        QCOMPARE(codeOf(roll.allow(first.deviceId, {}, noon + 5min)), "unknown_device"_L1);
        QCOMPARE(roll.list(noon + 5min).waiting.size(), 7);
        VERIFY_OK(roll.join(phone, {}, noon + 5min));
    }

    void noTwoThatWaitHaveTheSameDigits()
    {
        DeviceRoll roll;
        roll.devices.resize(4000); // By chance alone, about eight pairs would.
        roll.distrustAll();
        QSet<QString> codes;
        for (const DeviceRoll::Device &device : std::as_const(roll.devices))
            codes << parseDeviceCode(device.code).value_or(QString());
        QCOMPARE(codes.size(), 4000);
    }

    void digitsAreReadAsPeopleTypeThem()
    {
        for (const QString &typed :
             {u"012345"_s, u" 012 345 "_s, u"０１２３４５"_s, u"012-345"_s, u"０１２　３４５"_s})
            QCOMPARE(parseDeviceCode(typed), u"012345"_s);
        for (const QString &typed : {u"12345"_s, u"0123456"_s, u"01234x"_s, QString()})
            QVERIFY(!parseDeviceCode(typed));
    }

    void versionOneOpensWhole()
    {
        const QByteArray stored = readFile(sourcePath(u"tests/fixtures/devices-1.json"_s));
        const auto roll = DeviceFile::parse(stored, {});
        VERIFY_OK(roll);
        const DeviceList list = roll->list(noon);
        QCOMPARE(list.devices.first().name, u"居間のタブレット"_s);
        QCOMPARE(list.waiting.first().code, "012345"_L1);
        QCOMPARE(roll->devices.first().digests.value(Role::View), DeviceRoll::digestOf("a"));
        QCOMPARE(parseJsonObject(DeviceFile::serialize(*roll)), parseJsonObject(stored));
    }

    void damageNeverLetsInADeviceThatWaits()
    {
        const QByteArray stored = readFile(sourcePath(u"tests/fixtures/devices-1.json"_s));
        for (const char *instead : {"null", "12345", "\"\""})
            QCOMPARE(codeOf(DeviceFile::parse(QByteArray(stored).replace("\"012345\"", instead), {})),
                     "invalid_json"_L1);
    }
};

QTEST_GUILESS_MAIN(DeviceRollTest)
#include "tst_deviceroll.moc"
