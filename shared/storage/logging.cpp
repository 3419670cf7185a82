#include "storage/logging.h"

#include "platform/clock.h"
#include "platform/fileaccess.h"
#include "platform/files.h"
#include "protocol/text.h"

#include <QFileInfo>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace mimamori {
namespace {

constexpr qsizetype maxQueuedBytes = 1024 * 1024;

QLatin1StringView levelName(QtMsgType type)
{
    switch (type) {
    case QtDebugMsg:
        return "debug"_L1;
    case QtInfoMsg:
        return "info"_L1;
    case QtWarningMsg:
        return "warning"_L1;
    default:
        return "error"_L1;
    }
}

QByteArray formatLine(QtMsgType type, QLatin1StringView category, const QString &message)
{
    const QString fields =
        category.startsWith("mimamori."_L1) ? message : LogLine("message").with("text", message).text();
    return u"ts=%1 level=%2 category=%3 %4\n"_s
        .arg(toRfc3339(systemNow().wall), levelName(type), category, fields)
        .toUtf8();
}

bool appendRotating(const LogWriter::Options &options, const QByteArray &lines)
{
    const auto numbered = [&](int number) {
        return number == 0 ? options.file : options.file + u'.' + QString::number(number);
    };
    if (QFileInfo(options.file).size() >= options.rotateAtBytes) {
        QFile::remove(numbered(options.rotatedFiles));
        for (int number = options.rotatedFiles; number > 0; --number)
            QFile::rename(numbered(number - 1), numbered(number));
    }
    QFile file(options.file);
    return Files::makeFolder(QFileInfo(file).absolutePath()) && openPrivately(file, QIODevice::Append)
           && file.write(lines) >= 0;
}

} // namespace

class LogWriter::Queue
{
public:
    void push(const QByteArray &line)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_lines.size() < maxQueuedBytes)
            m_lines += line;
        else
            ++m_dropped;
        m_changed.notify_all();
    }

    void writeUntilClosed(const Options &options)
    {
        QFile standardError;
        const bool hasStandardError =
            options.toStandardError && standardError.open(2, QIODevice::WriteOnly | QIODevice::Unbuffered);
        bool hadFile = false;
        for (QByteArray lines = take(); !lines.isEmpty(); lines = take()) {
            // The home may be in the middle of being removed, which a new file in it would thwart.
            if (hadFile && !QFile::exists(options.file))
                std::this_thread::sleep_for(500ms);
            hadFile = !options.file.isEmpty() && appendRotating(options, lines);
            if (hasStandardError)
                standardError.write(lines);
        }
    }

    /// Gives up after a while: the writer may be stuck on a full pipe for ever.
    void close()
    {
        std::unique_lock lock(m_mutex);
        m_isClosed = true;
        m_changed.notify_all();
        m_changed.wait_for(lock, 1s, [this] { return m_isDrained; });
    }

private:
    QByteArray take()
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return !m_lines.isEmpty() || m_isClosed; });
        if (m_dropped > 0) {
            const QString note =
                LogLine("log_lines_dropped").with("count", std::exchange(m_dropped, 0)).text();
            m_lines += formatLine(QtWarningMsg, "mimamori.log"_L1, note);
        }
        m_isDrained = m_lines.isEmpty();
        m_changed.notify_all();
        return std::exchange(m_lines, {});
    }

    std::mutex m_mutex;
    std::condition_variable m_changed;
    QByteArray m_lines;
    qint64 m_dropped = 0;
    bool m_isClosed = false;
    bool m_isDrained = false;
};

namespace {

std::atomic<std::shared_ptr<LogWriter::Queue>> activeQueue;

void enqueueMessage(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    const auto queue = activeQueue.load();
    if (!queue)
        return;
    queue->push(formatLine(type, QLatin1StringView(context.category), message));
    if (type == QtFatalMsg)
        queue->close();
}

} // namespace

LogLine::LogLine(const char *event)
    : m_text("event="_L1 + QLatin1StringView(event))
{ }

LogLine &LogLine::with(const char *key, const QString &value)
{
    if (value.isEmpty())
        return *this;
    const QString escaped = escapeControls(QString(value).replace(u'\\', "\\\\"_L1).replace(u'"', "\\\""_L1));
    const bool isPlain = std::ranges::none_of(escaped, [](QChar character) {
        return character.isSpace() || character == u'=' || character == u'\\';
    });
    m_text += u' ' + QLatin1StringView(key) + u'=' + (isPlain ? escaped : u'"' + escaped + u'"');
    return *this;
}

QDebug operator<<(QDebug debug, const LogLine &line)
{
    return debug.noquote() << line.text();
}

LogWriter::LogWriter(const Options &options)
    : m_queue(std::make_shared<Queue>())
{
    std::thread([queue = m_queue, options] { queue->writeUntilClosed(options); }).detach();
    activeQueue = m_queue;
    m_previousHandler = qInstallMessageHandler(enqueueMessage);
}

LogWriter::~LogWriter()
{
    qInstallMessageHandler(m_previousHandler);
    activeQueue.store({});
    m_queue->close();
}

} // namespace mimamori
