#include "protocol/eventstream.h"

#include "protocol/text.h"

#include <utility>

namespace mimamori {

QByteArray serialize(const ServerEvent &event)
{
    const QByteArray nameLine = event.name.isEmpty() ? QByteArray() : "event: " + event.name + '\n';
    return nameLine + "data: " + event.data + "\n\n";
}

void EventStreamReader::append(QByteArrayView bytes)
{
    m_input.remove(0, std::exchange(m_position, 0)).append(bytes);
}

std::optional<ServerEvent> EventStreamReader::next()
{
    for (qsizetype end = m_input.indexOf('\n', m_position); end >= 0;
         end = m_input.indexOf('\n', m_position)) {
        QByteArrayView line = QByteArrayView(m_input).first(end).sliced(std::exchange(m_position, end + 1));
        // .NET's StreamWriter begins a stream with one.
        if (line.startsWith(utf8Bom))
            line = line.sliced(utf8Bom.size());
        if (line.endsWith('\r'))
            line.chop(1);
        if (!line.isEmpty()) {
            readField(line);
        } else if (ServerEvent event = std::exchange(m_event, {}); !event.data.isEmpty()) {
            event.data.chop(1);
            return event;
        }
    }
    return std::nullopt;
}

void EventStreamReader::readField(QByteArrayView line)
{
    const qsizetype colon = line.indexOf(':');
    const QByteArrayView name = colon < 0 ? line : line.first(colon);
    QByteArrayView value = colon < 0 ? QByteArrayView() : line.sliced(colon + 1);
    if (value.startsWith(' '))
        value = value.sliced(1);
    if (name == QByteArrayView("event"))
        m_event.name = value.toByteArray();
    else if (name == QByteArrayView("data"))
        m_event.data.append(value).append('\n');
    else if (name == QByteArrayView("id"))
        m_lastId = value.toByteArray();
    else if (name == QByteArrayView("retry") && value.toInt() > 0)
        m_retryMs = value.toInt();
}

} // namespace mimamori
