#pragma once

#include "protocol/literals.h"

#include <QLoggingCategory>

#include <memory>

namespace mimamori {

/// One event as key=value pairs: qCInfo(lcLiveness) << LogLine("expired").with("ui_kind", kind);
class LogLine
{
public:
    explicit LogLine(const char *event);
    /// Quoted and escaped as needed, so that no value can forge a field or a line. An empty one is left out.
    LogLine &with(const char *key, const QString &value);
    LogLine &with(const char *key, qint64 value) { return with(key, QString::number(value)); }

    [[nodiscard]] QString text() const { return m_text; }

private:
    QString m_text;
};

QDebug operator<<(QDebug debug, const LogLine &line);

/// While it exists, Qt's log goes through a thread of its own, so that a slow disk or a pipe that nobody
/// reads holds up no heartbeat. Lines that do not fit its queue are dropped and counted.
class LogWriter
{
public:
    struct Options
    {
        bool toStandardError = true;
        QString file; ///< Empty for none.
        qint64 rotateAtBytes = 4 * 1024 * 1024;
        int rotatedFiles = 3;
    };

    explicit LogWriter(const Options &options);
    ~LogWriter();
    Q_DISABLE_COPY_MOVE(LogWriter)

    class Queue;

private:
    std::shared_ptr<Queue> m_queue;
    QtMessageHandler m_previousHandler;
};

} // namespace mimamori
