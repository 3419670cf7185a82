#include "protocol/flatjson.h"
#include "support/installation.h"
#include "support/testing.h"

#include <QJsonDocument>
#include <QRandomGenerator>

using namespace mimamori;
using namespace mimamori::test;

namespace {

template <typename Value>
QString describe(const Value &value)
{
    return QDebug::toString(QVariantList{
        value.isUndefined(), value.isNull(), value.isBool(), value.isDouble(), value.isString(),
        value.toBool(), value.toInteger(), value.toString(), QString::number(value.toDouble(), 'g', 17)});
}

/// Empty if the scanner declines the text, or reads it as Qt does.
QString differenceFromQt(const QByteArray &text)
{
    const auto flat = FlatJsonObject::scan(text);
    if (!flat)
        return {};
    const auto parsed = parseJsonObject(text);
    if (!parsed)
        return u"Qt refuses "_s + QDebug::toString(text);
    for (const QLatin1StringView name : {"a"_L1, "b"_L1, "ab"_L1, ""_L1}) {
        if (describe((*flat)[name]) != describe((*parsed)[name]))
            return name + " differs in "_L1 + QDebug::toString(text);
    }
    return {};
}

} // namespace

class FlatJsonTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void takesWhatClientsUsuallySend()
    {
        Heartbeat heartbeat = heartbeatOf(u"voice"_s, u"居間PC"_s);
        heartbeat.hold = 2500ms;
        const QByteArray body = serialize(heartbeat);
        QVERIFY(FlatJsonObject::scan(body));
        QVERIFY(FlatJsonObject::scan(QJsonDocument::fromJson(body).toJson().replace("\n", "\r\n")));
        QVERIFY(*parseHeartbeat(body) == heartbeat);
        QVERIFY2(*parseHeartbeat("\xEF\xBB\xBF" + body) == heartbeat, "Qt's parser gives the same");
    }

    void readsNothingOtherwiseThanQt()
    {
        const QByteArrayList values =
            QByteArray("0|7|-1|01|1.|.5|1.5|30.0|0.1|1e3|999999999999999|9007199254740993|0.3333333333333|"
                       "true|false|null|tru|"
                       "nulll|[]|{}|\"\"|\"x\"|\"\\n\"|\"\\\"\"|\"\t\"|\"\x7f\"|\"居間\"|\"\xE9\"|"
                       "\"\xE5\xB1\"|\"\xEF\xBB\xBFx\"|"
                       "\"x\xEF\xBB\xBF\"|\"\xED\xA0\x80\"|\"\xEF\xBF\xBF\"|\"\xC0\xA2\"")
                .split('|');
        const QByteArrayList names{"\"a\"", "\"b\"", "\"ab\"", "\"\"", "\"\\u0061\"", "a"};
        const QByteArray noise = "{}[]\",:. \r\n\t\f0e-\0"_ba;
        QRandomGenerator random(1);
        const auto anyOf = [&](const auto &items) { return items[random.bounded(items.size())]; };
        int taken = 0;
        for (int round = 0; round < 30'000; ++round) {
            QByteArrayList members(random.bounded(4));
            for (QByteArray &member : members)
                member = anyOf(names) + ':' + anyOf(values);
            QByteArray text = '{' + members.join(',') + '}';
            if (round % 3 == 1)
                text.insert(random.bounded(text.size() + 1), anyOf(noise));
            else if (round % 3 == 2)
                text.remove(random.bounded(text.size()), 1);
            QCOMPARE(differenceFromQt(text), QString());
            taken += FlatJsonObject::scan(text) ? 1 : 0;
        }
        QCOMPARE_GT(taken, 1000);
    }
};

QTEST_GUILESS_MAIN(FlatJsonTest)
#include "tst_flatjson.moc"
