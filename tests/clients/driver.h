#pragma once

#include "support/installation.h"
#include "support/testing.h"

namespace mimamori::test {

/// One Conversation of one client library, steered by commands and watched through events. Both are JSON, and
/// alike for every library, so that a scenario is written once.
///
/// | "do"                 | With                      | Brings the events ("on")                        |
/// |----------------------|---------------------------|-------------------------------------------------|
/// | ask                  | id, message, its options  | text, thinking, waiting, tool, approval,        |
/// |                      |                           | question, connection and finished, with the id  |
/// | cancel               | id                        |                                                 |
/// | approve, answer      | prompt, value             | result, with the code of its error or "ok"      |
/// | keep_alive, history, |                           | result; that of history has the messages        |
/// | remove, ready, warm  |                           |                                                 |
class Driver
{
public:
    struct Options
    {
        QUrl brainUrl;
        QString token;
        QUuid sessionId;
    };

    /// "python", "asyncio", "node" or "qt"
    [[nodiscard]] static std::unique_ptr<Driver> start(const QString &client, const Installation &home,
                                                       const Options &options);
    Driver() = default;
    virtual ~Driver() = default;
    Q_DISABLE_COPY_MOVE(Driver)

    /// The id is the request's. The options are JSON, with ' for ".
    void ask(const QString &id, const QString &message, const QByteArray &options = "{}");
    void cancel(const QString &id);
    /// Waits for the result, and gives its code.
    [[nodiscard]] QString call(const QString &name, QJsonObject arguments = {});
    /// Each message as "role: text", with its stop reason if it has one. After a failure, the code.
    [[nodiscard]] QStringList history();

    /// Waits for the first such event that has not been taken. Empty if none comes.
    [[nodiscard]] QJsonObject take(const QString &name, const QString &id = {});
    /// The "text" of each such event so far.
    [[nodiscard]] QStringList texts(const QString &name, const QString &id);

protected:
    virtual void send(const QJsonObject &command) = 0;
    [[nodiscard]] virtual QList<QJsonObject> events() = 0;

private:
    QSet<qsizetype> m_taken;
};

[[nodiscard]] std::unique_ptr<Driver> makeQtDriver(const Driver::Options &options);

} // namespace mimamori::test
