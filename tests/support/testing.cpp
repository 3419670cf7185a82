#include "support/testing.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QEventLoop>
#include <QLocalServer>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTimer>

namespace mimamori::test {

bool waitUntil(const std::function<bool()> &condition, Duration limit)
{
    const QDeadlineTimer deadline(limit);
    while (!condition()) {
        if (deadline.hasExpired())
            return false;
        // Not qWait(), which sleeps between two turns of the loop, and so moves megabytes very slowly.
        QEventLoop loop;
        QTimer::singleShot(10ms, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        loop.exec();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

QByteArray json(QByteArray text)
{
    return text.replace('\'', '"');
}

QJsonObject object(const QByteArray &text)
{
    return *parseJsonObject(json(text));
}

QString sourcePath(const QString &relative)
{
    return QString::fromUtf8(SOURCE_FOLDER "/") + relative;
}

QString buildPath(const QString &relative)
{
    return QString::fromUtf8(BUILD_FOLDER "/") + relative;
}

QString programPath(const QString &name)
{
    return buildPath("bin/"_L1 + name);
}

QString findTool(const QString &name)
{
    return QStandardPaths::findExecutable(name);
}

quint16 reservePort()
{
    // Below the ephemeral range, so that no outgoing connection takes the port while a server restarts.
    for (;;) {
        const auto port = static_cast<quint16>(QRandomGenerator::global()->bounded(20000, 32000));
        auto claim = std::make_unique<QLocalServer>(QCoreApplication::instance());
        claim->setSocketOptions(QLocalServer::AbstractNamespaceOption);
        if (claim->listen(u"mimamori-test-port-%1"_s.arg(port))
            && QTcpServer().listen(QHostAddress::LocalHost, port)) {
            claim.release()->setObjectName(QString::number(port));
            return port;
        }
    }
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString &path, const QByteArray &content)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Cannot write %s: %s", qPrintable(path), qPrintable(file.errorString()));
}

} // namespace mimamori::test
