#pragma once

#include "settings/mcpsettings.h"
#include "tools/commandrun.h"

namespace mimamori::mcp {

/// The way to one server. Its signals come from the event loop. It deletes itself once it is closed.
class Transport : public QObject
{
    Q_OBJECT

public:
    enum class Closing { Politely, AtOnce };

    /// Fails if a secret cannot be read. The owner outlives it, since closing takes a moment.
    [[nodiscard]] static Result<Transport *> open(const McpSettings &settings,
                                                  const ToolSurroundings &surroundings, QObject *owner);

    virtual void send(const QJsonObject &message) = 0;
    /// No reply to this request is awaited any more.
    virtual void forget(int /*id*/) { }
    virtual void setProtocolVersion(const QString & /*version*/) { }
    virtual void close(Closing closing) = 0;
    /// It is a process of ours. So it tells of changes by itself, and closing it ends its work.
    [[nodiscard]] virtual bool isChild() const = 0;
    /// The end of what it has written to stderr, without the secrets that it was given.
    [[nodiscard]] virtual QString lastWords() const { return {}; }

Q_SIGNALS:
    void received(const QByteArray &json);
    void failed(const mimamori::Cause &cause);

protected:
    using QObject::QObject;
};

} // namespace mimamori::mcp
