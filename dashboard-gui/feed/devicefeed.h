#pragma once

#include "feed/feed.h"
#include "model/devicesview.h"

namespace mimamori {

/// Reads the devices along with each overview, but only while the window is on screen.
class DeviceFeed : public QObject
{
    Q_OBJECT

public:
    explicit DeviceFeed(const Feed &feed);

    [[nodiscard]] DevicesView view() const;

Q_SIGNALS:
    /// Also every second while on screen, since times run out.
    void changed();

private:
    void startOver();
    void read();
    void take(const Result<DeviceList> &list);

    const Feed &m_feed;
    std::optional<Result<DeviceList>> m_list;
    std::optional<QString> m_ownId; ///< Empty for a shared token.
    bool m_isReading = false;
    bool m_mustReadAgain = false;
};

} // namespace mimamori
