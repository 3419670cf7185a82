#include "support/fakeollama.h"

#include <QTest>

namespace mimamori::test {

FakeOllama::FakeOllama()
    : m_server([this](ScriptedCall &call) { serve(call); })
{ }

QUrl FakeOllama::url() const
{
    return m_server.url();
}

QJsonObject FakeOllama::model(const QString &name, qint64 size, const QJsonValue &sizeVram,
                              const QJsonValue &expiresAt)
{
    return {{u"name"_s, name}, {u"size"_s, size}, {u"size_vram"_s, sizeVram}, {u"expires_at"_s, expiresAt}};
}

void FakeOllama::serve(ScriptedCall &call)
{
    QVERIFY2(call.header("Authorization"_ba).isEmpty(), "A token was sent to Ollama");
    QJsonObject answer;
    if (call.route == "GET /api/ps") {
        answer = {{u"models"_s, loaded}};
    } else if (call.route == "GET /api/tags") {
        answer = {{u"models"_s, QJsonArray()}};
    } else {
        QCOMPARE(call.route, "POST /api/generate"_ba);
        const QString name = call.json.value("model"_L1).toString();
        QCOMPARE(call.json, QJsonObject({{u"model"_s, name}, {u"keep_alive"_s, 0}}));
        unloadRequests << name;
        answer = {{u"model"_s, name}, {u"done"_s, true}, {u"done_reason"_s, u"unload"_s}};
    }
    call.reply(200, answer);
}

} // namespace mimamori::test
