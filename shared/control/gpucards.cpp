#include "control/gpucards.h"

#include <QDir>
#include <QStandardPaths>

namespace mimamori {
namespace {

constexpr Duration pauseBetweenReadings = 3s;
constexpr Duration readingLasts = 15s;
constexpr Duration nvidiaSmiPatience = 10s;
constexpr qint64 longestReading = 4096;

/// Nothing for "[N/A]" and its like.
std::optional<qint64> bytesOf(const QString &mebibytes)
{
    bool isNumber = false;
    const qint64 count = mebibytes.toUInt(&isNumber);
    return isNumber ? std::optional(count * 1024 * 1024) : std::nullopt;
}

} // namespace

GpuCards::GpuCards(Clock clock)
    : m_clock(std::move(clock))
{
    m_process.setStandardInputFile(QProcess::nullDevice());
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_patience.setSingleShot(true);
    m_patience.callOnTimeout(&m_process, &QProcess::kill);
    connect(&m_process, &QProcess::finished, this, &GpuCards::takeReading);
    connect(&m_process, &QProcess::readyRead, this, [this] {
        if (m_process.bytesAvailable() > longestReading)
            m_process.kill();
    });
}

GpuCards::~GpuCards()
{
    m_process.disconnect(this);
    m_process.kill();
    m_process.waitForFinished(1000);
}

void GpuCards::refresh(const QProcessEnvironment &environment)
{
    const Instant now = m_clock().monotonic;
    if (m_process.state() != QProcess::NotRunning || (m_askedAt && now - *m_askedAt < pauseBetweenReadings))
        return;
    m_askedAt = now;
    // Under WSL, a service does not have that folder on its PATH.
    const QStringList folders = environment.value(u"PATH"_s).split(QDir::listSeparator(), Qt::SkipEmptyParts)
                                << u"/usr/lib/wsl/lib"_s;
    const QString program = QStandardPaths::findExecutable(u"nvidia-smi"_s, folders);
    if (program.isEmpty())
        return;
    m_patience.start(nvidiaSmiPatience);
    m_process.start(program,
                    {u"--query-gpu=memory.used,memory.total,name"_s, u"--format=csv,noheader,nounits"_s});
}

QList<GpuCard> GpuCards::current() const
{
    return m_clock().monotonic - m_readAt < readingLasts ? m_cards : QList<GpuCard>();
}

QList<GpuCard> GpuCards::parse(const QString &output)
{
    QList<GpuCard> cards;
    for (const QStringList lines = output.split(u'\n'); const QString &line : lines) {
        const GpuCard card{line.section(u',', 2).trimmed(), bytesOf(line.section(u',', 0, 0)),
                           bytesOf(line.section(u',', 1, 1))};
        if (card.used || card.total)
            cards << card;
    }
    return cards;
}

void GpuCards::takeReading()
{
    m_patience.stop();
    const QList<GpuCard> before = current();
    const bool hasSucceeded = m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() == 0;
    m_cards = hasSucceeded ? parse(QString::fromUtf8(m_process.readAll())) : QList<GpuCard>();
    m_readAt = m_clock().monotonic;
    if (m_cards != before)
        Q_EMIT changed();
}

} // namespace mimamori
