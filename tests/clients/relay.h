#pragma once

#include <QTcpServer>
#include <QUrl>

namespace mimamori::test {

/// Passes connections on to a server on loopback, until the test cuts them.
class Relay
{
public:
    explicit Relay(const QUrl &server);

    [[nodiscard]] QUrl url() const;
    /// Later connections are passed on again.
    void cut();

private:
    QTcpServer m_listener;
};

} // namespace mimamori::test
