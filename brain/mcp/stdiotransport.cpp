#include "mcp/stdiotransport.h"

#include "protocol/causes/mcp.h"
#include "protocol/json.h"
#include "tools/keeper.h"

namespace mimamori::mcp {
namespace {

constexpr qsizetype keptLastWords = 2048;
constexpr Duration timeToLeave = 2s;
constexpr int msToBeGone = 1000;
constexpr int notFoundCode = 127;

} // namespace

StdioTransport::StdioTransport(const QStringList &command, const ToolSurroundings &surroundings,
                               QStringList secrets, QObject *owner)
    : Transport(owner)
    , m_secrets(std::move(secrets))
{
    m_process.setProcessEnvironment(surroundings.environment);
    m_process.setWorkingDirectory(surroundings.folder);
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &StdioTransport::readOutput);
    connect(&m_process, &QProcess::readyReadStandardError, this, [this] {
        m_errors = QByteArray(m_errors + m_process.readAllStandardError()).right(keptLastWords);
    });
    connect(
        &m_process, &QProcess::stateChanged, this,
        [this](QProcess::ProcessState state) {
            if (state != QProcess::NotRunning)
                return;
            if (m_isClosed)
                return deleteLater();
            const bool hasRun =
                m_process.error() != QProcess::FailedToStart && m_process.exitCode() != notFoundCode;
            Q_EMIT failed(hasRun ? causes::mcpEnded(m_process.exitCode()) : causes::mcpNotStarted());
        },
        Qt::QueuedConnection);
    startKept(m_process, command, AtBrainDeath::End, std::nullopt);
}

StdioTransport::~StdioTransport()
{
    m_process.disconnect(this);
    endKept(m_process);
    m_process.waitForFinished(msToBeGone);
}

void StdioTransport::send(const QJsonObject &message)
{
    if (m_process.isWritable())
        m_process.write(toCompactJson(message) + '\n');
}

void StdioTransport::close(Closing closing)
{
    m_isClosed = true;
    if (m_process.state() == QProcess::NotRunning)
        return deleteLater();
    if (closing == Closing::AtOnce)
        return endKept(m_process);
    m_process.closeWriteChannel();
    QTimer::singleShot(timeToLeave, this, [this] { endKept(m_process); });
}

QString StdioTransport::lastWords() const
{
    QString words = QString::fromUtf8(m_errors).trimmed();
    for (const QString &secret : m_secrets)
        words.replace(secret, u"***"_s);
    return words.replace("\r\n"_L1, "\n"_L1);
}

void StdioTransport::readOutput()
{
    const QByteArray bytes = m_process.readAllStandardOutput();
    if (m_isClosed)
        return;
    for (const QByteArrayList lines = m_lines.read(bytes); const QByteArray &line : lines)
        Q_EMIT received(line);
    if (m_lines.pendingBytes() > largestMessage)
        Q_EMIT failed(causes::mcpFloods());
}

} // namespace mimamori::mcp
