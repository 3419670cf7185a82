#pragma once

#include "browser/tab.h"
#include "support/installation.h"

namespace mimamori::test {

/// The chat in a tab of a phone's size.
class Phone : public Tab
{
    Q_OBJECT

public:
    Phone(Browser &browser, const QString &profile);

    /// The operator opens the door, the phone opens the chat, and the operator allows the digits that it
    /// shows. Without an address, that is the Brain's own on the LAN.
    [[nodiscard]] bool join(const Installation &home, const QUrl &address = {});
    [[nodiscard]] bool beAllowed(const Installation &home);

    [[nodiscard]] bool write(const QString &message);
    [[nodiscard]] bool send(const QString &message);
    [[nodiscard]] QString draft();
    /// Until the answer in progress has ended.
    [[nodiscard]] bool awaitEnd();

    /// Clicks as a new gesture, however soon after the last one.
    [[nodiscard]] bool tap(const QByteArray &selector, const QString &label = {});
    /// The second tap comes 250 ms after the first by the page's clock, at the same place, and once the
    /// condition holds.
    [[nodiscard]] bool tapTwice(const QByteArray &selector, const std::function<bool()> &isReplaced);

private:
    void tapAt(QJsonObject point, double secondsSinceLast);

    double m_tapTime;
};

[[nodiscard]] QUrl chatUrl(const Installation &home);

} // namespace mimamori::test
