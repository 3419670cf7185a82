#include "chat/linereader.h"

#include "output/terminal.h"

#include <QMutex>
#include <QRegularExpression>

#include <thread>

namespace mimamori {

/// A read cannot be called off, so its thread may outlive the reader.
struct LineReader::Mailbox
{
    QMutex mutex;
    LineReader *reader = nullptr;
};

LineReader::LineReader()
    : m_mailbox(std::make_shared<Mailbox>())
{
    m_mailbox->reader = this;
}

LineReader::~LineReader()
{
    const QMutexLocker lock(&m_mailbox->mutex);
    m_mailbox->reader = nullptr;
}

void LineReader::request()
{
    if (m_hasEnded || std::exchange(m_isReading, true))
        return;
    std::thread([mailbox = m_mailbox] {
        const auto line = Terminal::readLine();
        const QMutexLocker lock(&mailbox->mutex);
        if (LineReader *reader = mailbox->reader)
            QMetaObject::invokeMethod(
                reader, [reader, line] { reader->receive(line); }, Qt::QueuedConnection);
    }).detach();
}

void LineReader::receive(const std::optional<QString> &line)
{
    static const QRegularExpression lineEnd(u"\\r?\\n\\z"_s);
    m_isReading = false;
    m_hasOverflowed = line && line->toUtf8().size() > Terminal::longestLine;
    m_hasEnded = !line || m_hasOverflowed;
    if (!m_hasEnded)
        lines << QString(*line).remove(QChar::ByteOrderMark).remove(lineEnd);
    Q_EMIT changed();
}

} // namespace mimamori
