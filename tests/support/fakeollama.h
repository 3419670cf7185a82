#pragma once

#include "support/scriptedserver.h"

namespace mimamori::test {

/// For what the real Ollama cannot show on a CPU. It acknowledges every unload and carries out none.
/// A request other than the two lists and a well-formed unload fails the test.
class FakeOllama
{
public:
    FakeOllama();

    [[nodiscard]] QUrl url() const;
    [[nodiscard]] static QJsonObject model(const QString &name, qint64 size, const QJsonValue &sizeVram,
                                           const QJsonValue &expiresAt);

    QJsonValue loaded = QJsonArray(); ///< The "models" of /api/ps.
    QStringList unloadRequests;

private:
    void serve(ScriptedCall &call);

    ScriptedServer m_server;
};

} // namespace mimamori::test
