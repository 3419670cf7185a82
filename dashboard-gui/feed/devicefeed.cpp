#include "feed/devicefeed.h"

#include "feed/source.h"
#include "platform/callbacks.h"

namespace mimamori {

DeviceFeed::DeviceFeed(const Feed &feed)
    : m_feed(feed)
{
    connect(&feed, &Feed::sourceChanged, this, &DeviceFeed::startOver);
    connect(&feed, &Feed::aged, this, &DeviceFeed::changed);
    connect(&feed, &Feed::changed, this, [this] {
        if (!m_feed.isOnScreen())
            return;
        read();
        Q_EMIT changed();
    });
}

DevicesView DeviceFeed::view() const
{
    return m_feed.overview() ? DevicesView::of(m_feed.scene(), m_list, m_ownId.value_or(QString()))
                             : DevicesView::withoutConnection();
}

void DeviceFeed::startOver()
{
    m_list.reset();
    m_ownId.reset();
    m_isReading = m_mustReadAgain = false;
    Q_EMIT changed();
}

void DeviceFeed::read()
{
    if (!m_feed.isCurrent() || !m_feed.overview()->canOperate)
        return;
    m_mustReadAgain = m_isReading;
    if (std::exchange(m_isReading, true))
        return;
    // No row is shown before it is known which of them is this device.
    const auto readList = [this](const Result<QString> &ownId) {
        if (!ownId)
            return take(ownId.error());
        m_ownId = *ownId;
        m_feed.source()->controller->readDevices(guarded(this, std::bind_front(&DeviceFeed::take, this)));
    };
    m_ownId ? readList(*m_ownId) : m_feed.source()->readOwnDeviceId(guarded(this, readList));
}

void DeviceFeed::take(const Result<DeviceList> &list)
{
    m_isReading = false;
    m_list = list;
    Q_EMIT changed();
    if (m_mustReadAgain)
        read();
}

} // namespace mimamori
