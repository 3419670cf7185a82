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
    /// Cuts, and refuses every connection until mend().
    void sever();
    [[nodiscard]] bool mend();

private:
    QTcpServer m_listener;
    quint16 m_port = 0;
};

} // namespace mimamori::test
