#pragma once

#include "mcp/session.h"
#include "protocol/toollist.h"

namespace mimamori::mcp {

/// One server in the settings. It is started when it is first needed, and afresh after each fault.
class Server : public QObject
{
    Q_OBJECT

public:
    /// The owner outlives it, and keeps the process while that ends.
    Server(QString name, McpSettings settings, ToolSurroundings surroundings, QObject *owner);

    /// Reports once it runs and its tools are known, or has failed.
    void ensureReady(const Callback<> &done);
    /// By the server's own name for it.
    void call(const QString &tool, const QJsonObject &input, const Cancellation &cancellation,
              const Callback<QString> &done);
    /// Ends its process, if that may still be at work on a call.
    void abort();

    /// A fault outlasts a reload that has not changed this server's settings.
    void succeed(const Server &former);

    /// As it last listed them. Nothing if it never has.
    [[nodiscard]] const std::optional<QList<OfferedTool>> &tools() const { return m_tools; }
    [[nodiscard]] McpServerStatus status() const;
    /// What it wrote to stderr while it started. Later it may have written what was said to it.
    [[nodiscard]] QString lastWords() const { return m_lastWords; }

Q_SIGNALS:
    void changed();

private:
    void start();
    void greet(const Incoming &reply);
    void list(const QJsonValue &cursor, const QList<OfferedTool> &soFar);
    /// A refusal ends the session.
    void ask(const QString &method, const QJsonObject &parameters,
             const std::function<void(const Incoming &)> &next);
    void noteEnd(const Cause &cause, const QString &lastWords);
    void report(const Result<> &outcome);
    void send(const QString &tool, const QJsonObject &input, const Cancellation &cancellation,
              const Callback<QString> &done);
    [[nodiscard]] Error named(const Error &error) const;

    QString m_name;
    McpSettings m_settings;
    ToolSurroundings m_surroundings;
    QObject *m_owner;
    Session *m_session = nullptr;
    bool m_hasListed = false; ///< In this session.
    bool m_isListStale = false;
    bool m_isAborting = false;
    std::optional<QList<OfferedTool>> m_tools;
    QList<Callback<>> m_awaitingReady;
    Cause m_fault;
    QString m_lastWords;
};

} // namespace mimamori::mcp
