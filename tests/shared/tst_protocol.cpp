#include "platform/hostid.h"
#include "protocol/address.h"
#include "protocol/jsonwriter.h"
#include "protocol/overview.h"
#include "protocol/text.h"
#include "support/installation.h"
#include "support/testing.h"

#include <QDateTime>
#include <QRandomGenerator>

using namespace mimamori;
using namespace mimamori::test;

namespace {

/// A good heartbeat with one field replaced by this JSON, or left out if it is empty.
QByteArray heartbeatWith(const QString &field, const QByteArray &json)
{
    QJsonObject object = *parseJsonObject(serialize(heartbeatOf(u"voice"_s)));
    object.remove(field);
    return toCompactJson(object).chopped(1) + (json.isEmpty() ? ""_ba : ",\"" + field.toUtf8() + "\":" + json)
           + '}';
}

} // namespace

class ProtocolTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void badEnvelopeNamesItsField_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QByteArray>("json");
        const QList<QByteArray> badKeyParts{"\"\"",         "7",           R"("a\nb")",
                                            R"("a\u0085")", R"("\ud800")", '"' + QByteArray(129, 'x') + '"'};
        const QMap<QString, QList<QByteArray>> bad{
            {u"protocol_version"_s, {"", "0", "-1", "1.5", "\"2\"", "true"}},
            {u"host_id"_s, badKeyParts + QList{""_ba, "null"_ba}},
            {u"ui_kind"_s, badKeyParts + QList{""_ba}},
            {u"target_id"_s, badKeyParts},
            {u"process_instance_id"_s,
             {"", "\"abc\"", "\"1b4e28ba-2fa1-41d2-883f-0016d3cca427x\"",
              "\"{1b4e28ba-2fa1-41d2-883f-0016d3cca427\"", "\"1b4e28ba-2fa1-41d2-883f-0016d3cca42g\""}},
            {u"heartbeat_interval_s"_s, {"", "0", "-1", "\"30\""}},
            {u"expiry_s"_s, {"", "0", "null"}},
            {u"instance_policy"_s,
             {"", "\"host:0\"", "\"host:\"", "\"limit:-1\"", "\"host:1.5\"", "\"Multi\"", "1"}},
        };
        for (const auto &[field, values] : bad.asKeyValueRange()) {
            for (const QByteArray &json : values)
                QTest::addRow("%s = %.50s", qPrintable(field), json.constData()) << field << json;
        }
    }
    void badEnvelopeNamesItsField()
    {
        QFETCH(QString, field);
        QFETCH(QByteArray, json);
        const auto parsed = parseHeartbeat(heartbeatWith(field, json));
        QCOMPARE(codeOf(parsed), "invalid_field"_L1);
        QCOMPARE(parsed.error().field, field);
    }

    void unreadableOptionalFieldIsIgnored_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::newRow("started_at") << "\"yesterday\""_ba;
        QTest::newRow("commit") << "123"_ba;
        QTest::newRow("version") << "[1]"_ba;
        QTest::newRow("host_name") << '"' + QByteArray(5000, 'x') + '"';
        QTest::newRow("retention_s") << "\"long\""_ba;
        QTest::newRow("shutdown_wait_s") << "{}"_ba;
        QTest::newRow("hold_s") << "true"_ba;
        QTest::newRow("shutdown_ack") << "\"yes\""_ba;
    }
    void unreadableOptionalFieldIsIgnored()
    {
        QFETCH(QByteArray, json);
        const QString field = QString::fromLatin1(QTest::currentDataTag());
        QCOMPARE(parseHeartbeat(heartbeatWith(field, json))->ignored, QStringList(field));
        QCOMPARE(parseHeartbeat(heartbeatWith(field, "null"))->ignored, QStringList());
    }

    void envelopeIsLenientWhereTheProtocolSaysSo()
    {
        QCOMPARE(parseHeartbeat(heartbeatWith(u"target_id"_s, ""))->key.targetId, "default"_L1);
        QCOMPARE(toString(parseHeartbeat(heartbeatWith(u"process_instance_id"_s,
                                                       "\"{1B4E28BA-2FA1-41D2-883F-0016D3CCA427}\""))
                              ->processId),
                 "1b4e28ba-2fa1-41d2-883f-0016d3cca427"_L1);
        for (const QByteArray &bom : {utf8Bom.toByteArray(), "\\ufeff"_ba})
            QCOMPARE(parseHeartbeat(heartbeatWith(u"ui_kind"_s, '"' + bom + "voice\""))->key.uiKind,
                     "voice"_L1);
        const QString blossoms = u"🌸"_s.repeated(128);
        QCOMPARE(parseHeartbeat(heartbeatWith(u"ui_kind"_s, '"' + blossoms.toUtf8() + '"'))->key.uiKind,
                 blossoms);
        QVERIFY(parseHeartbeat(heartbeatWith(u"expiry_s"_s, "1e308"))->expiry > 24h);
        VERIFY_OK(parseHeartbeat(heartbeatWith(u"instance_policy"_s, "\"limit:99999999999999999999\"")));
        VERIFY_OK(parseHeartbeat(utf8Bom.toByteArray() + heartbeatWith(u"not_known"_s, "1") + "\r\n"));
    }

    void badJsonSaysWhatIsWrong()
    {
        VERIFY_CONTAINS(parseJsonObject("{\"host_name\":\"caf\xE9\"}").error().message, "UTF-8"_L1);
        VERIFY_CONTAINS(parseJsonObject("{\0}\0"_ba).error().message, "UTF-8"_L1);
        VERIFY_CONTAINS(parseJsonObject("[]").error().message, "object"_L1);
        VERIFY_CONTAINS(parseJsonObject("{\"a\":}").error().message, "byte"_L1);
    }

    void times_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("2026-12-25T09:00:00Z") << "2026-12-25T09:00:00.000Z";
        QTest::newRow("2026-12-25T19:03:13.6195776+09:00") << "2026-12-25T10:03:13.619Z";
        QTest::newRow("2026-12-31 23:30:00.5-01:00") << "2027-01-01T00:30:00.500Z";
        QTest::newRow("2026-12-25T14:30:00+0530") << "2026-12-25T09:00:00.000Z";
        QTest::newRow("2026-12-25 04:00:00-05") << "2026-12-25T09:00:00.000Z";
        QTest::newRow("2026-12-25T09:00:00+900") << QString();
        QTest::newRow("0001-01-01T00:00:00Z") << "0001-01-01T00:00:00.000Z";
        for (const char *unreadable : {"2026-12-25T09:00:00", "2026-02-30T09:00:00Z", "2026-12-25T24:00:00Z",
                                       "2026-12-25", "2026-12-25T09:00:00.Z", "9999-12-31T23:59:59-01:00"})
            QTest::newRow(unreadable) << QString();
    }
    void times()
    {
        const auto time = parseRfc3339(QString::fromLatin1(QTest::currentDataTag()));
        QTEST(time ? toRfc3339(*time) : QString(), "expected");
    }

    void timesAgreeWithQt()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 2000; ++round) {
            const Timestamp time{
                Duration(random.bounded(qint64{-1'000'000'000'000}, qint64{9'000'000'000'000}))};
            const QString text = QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count())
                                     .toUTC()
                                     .toString(Qt::ISODateWithMs);
            QCOMPARE(toRfc3339(time), text);
            QVERIFY(parseRfc3339(text) == time);
        }
    }

    void writtenTextReadsBack()
    {
        QString text = u"居間 \"PC\" \\ 🌸"_s;
        for (char16_t code = 0; code < 0x100; ++code)
            text += code;
        JsonWriter json;
        json.value([&] { json.field("text", text); });
        QCOMPARE((*parseJsonObject(json.take()))["text"_L1].toString(), text);
    }

    void overviewReadsBackWhole()
    {
        const Timestamp time = *parseRfc3339(u"2026-12-25T09:00:00.123Z");
        const TargetKey key{u"h"_s, u"声"_s, u"2"_s};
        const ProcessStatus process{QUuid::createUuid(),
                                    key,
                                    {time, u"c"_s, u"v"_s, u"n"_s},
                                    ProcessState::Expired,
                                    true,
                                    {InstancePolicy::Scope::AllHosts, 3},
                                    7,
                                    false,
                                    time + 1s,
                                    1500ms,
                                    90s,
                                    Link::Lost,
                                    time + 2s};
        const TargetStatus target{key,
                                  u"n"_s,
                                  time,
                                  DisplayState::NotResponding,
                                  Fulfillment::Unfulfilled,
                                  true,
                                  time,
                                  {process},
                                  Observation{time, process.id, Ending::Goodbye, 0xC0000005},
                                  {{time, DisplayState::Running}}};
        const BrainStatus brain{QUuid::createUuid(),
                                BrainState::Stopping,
                                Readiness::NotReady,
                                Error{ErrorCode::ModelMissing, u"m"_s, {}, u"tiny"_s},
                                time,
                                u"c"_s,
                                u"v"_s,
                                time};
        const Warning warning{u"w"_s, WarningKind::Missing, time, u"f"_s, u"r"_s, u"q"_s, u"d"_s};
        const ServiceStatus service{ServiceState::Failed, u"process"_s, u"why"_s, true, 2, u"log"_s};
        const ModelStatus model{u"tiny:latest"_s, true, true, 9'000'000'000, 0, time, false, true};

        for (const Overview &overview :
             {Overview{service, Status{time, 3, brain, {1, 2}, {target}, {process}, {warning}}, true,
                       QList{model}, time},
              Overview{service, Error{ErrorCode::BrainUnreachable, u"gone"_s}, false,
                       Error{ErrorCode::ProviderUnreachable, u"gone too"_s}}})
            QVERIFY(*parseOverview(*parseJsonObject(serialize(overview))) == overview);
    }

    void serverAddresses_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("living-pc") << "http://living-pc:8421";
        QTest::newRow(" 192.168.1.5:9000/ ") << "http://192.168.1.5:9000";
        QTest::newRow("[::1]") << "http://[::1]:8421";
        QTest::newRow("https://example.test/ops/brain/") << "https://example.test/ops/brain";
        for (const char *bad :
             {"ftp://host", "http://user:secret@host", "host/?token=x", "host:port", "two words", "http://"})
            QTest::newRow(bad) << QString();
    }
    void serverAddresses()
    {
        QTEST(parseServerUrl(QString::fromLatin1(QTest::currentDataTag()), defaultWebPort)
                  .value_or(QUrl())
                  .toString(),
              "expected");
    }

    void controlsAreSpeltOut()
    {
        QCOMPARE(escapeControls(u"a\nb\x1b[2J\u202e居間"), u"a\\nb\\u001b[2J\\u202e居間"_s);
    }

    void hostIdIsAKeyedDigestOfTheMachineId()
    {
        // printf mimamori.host_id.v1 | openssl dgst -sha256 -hmac 0123456789abcdef0123456789abcdef
        const std::optional expected = u"d0bdbea242766131c6c6ef3d92c1dd69"_s;
        QCOMPARE(Host::idFromMachineId("0123456789abcdef0123456789abcdef\n"), expected);
        QCOMPARE(Host::idFromMachineId("{01234567-89AB-CDEF-0123-456789ABCDEF}"), expected);
        QVERIFY(!Host::idFromMachineId("\n"));
        QVERIFY(!Host::idFromMachineId("uninitialized\n"));
    }
};

QTEST_GUILESS_MAIN(ProtocolTest)
#include "tst_protocol.moc"
