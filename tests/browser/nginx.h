#pragma once

#include "support/childprocess.h"

#include <QTemporaryDir>
#include <QUrl>

namespace mimamori::test {

/// The real nginx with its default settings, on a loopback port and in a folder of its own.
class Nginx
{
public:
    /// Empty if nginx is not installed.
    [[nodiscard]] static QString program();

    /// Waits until it answers. The directives go into its one server block.
    [[nodiscard]] bool start(const QString &directives);
    /// Resets every connection, and refuses new ones until it is started again.
    void kill() { m_process->kill(); }
    [[nodiscard]] bool startAgain();
    [[nodiscard]] QUrl url(const QString &route = {}, const QString &host = u"127.0.0.1"_s) const;
    [[nodiscard]] const ChildProcess &process() const { return *m_process; }

private:
    QTemporaryDir m_prefix;
    quint16 m_port = 0;
    std::unique_ptr<ChildProcess> m_process;
};

} // namespace mimamori::test
