#include "browser/phone.h"

#include "support/device.h"
#include "support/testing.h"

namespace mimamori::test {

Phone::Phone(Browser &browser, const QString &profile)
    : Tab(browser, profile)
    , m_tapTime(static_cast<double>(QDateTime::currentSecsSinceEpoch()))
{
    setSize(360, 740);
    // A tap at a button that is still sliding in would miss it.
    const QJsonObject feature{{u"name"_s, u"prefers-reduced-motion"_s}, {u"value"_s, u"reduce"_s}};
    call(u"Emulation.setEmulatedMedia"_s, {{u"features"_s, QJsonArray{feature}}});
}

bool Phone::join(const Installation &home, const QUrl &address)
{
    return actOnDevices(home, {.kind = ActionKind::OpenPairing, .dryRun = false})
           && open(address.isEmpty() ? chatUrl(home) : address) && beAllowed(home);
}

bool Phone::beAllowed(const Installation &home)
{
    return waitUntil([this] { return count("#code") == 1; })
           && home.cli({u"devices"_s, u"allow"_s, text("#code").remove(u' ')}).exitCode == 0
           && waitUntil([this] { return count("#app:not([hidden]) #composer *") > 0; });
}

bool Phone::write(const QString &message)
{
    if (!tap("#message"))
        return false;
    type(message);
    return waitUntil([this] { return count("#send:enabled") == 1; });
}

bool Phone::send(const QString &message)
{
    return write(message) && tap("#send") && waitUntil([this] { return count("#send:enabled") == 0; });
}

QString Phone::draft()
{
    return evaluate("document.getElementById('message').value").toString();
}

bool Phone::awaitEnd()
{
    return waitUntil([this] { return count(".turn:last-child .actions") == 1; });
}

bool Phone::tap(const QByteArray &selector, const QString &label)
{
    const QJsonObject point = locate(selector, label);
    if (!point.isEmpty())
        tapAt(point, 5);
    return !point.isEmpty();
}

bool Phone::tapTwice(const QByteArray &selector, const std::function<bool()> &isReplaced)
{
    const QJsonObject point = locate(selector, {});
    if (point.isEmpty())
        return false;
    tapAt(point, 5);
    if (!waitUntil(isReplaced))
        return false;
    tapAt(point, 0.25);
    return true;
}

void Phone::tapAt(QJsonObject point, double secondsSinceLast)
{
    point.insert("timestamp"_L1, m_tapTime += secondsSinceLast);
    clickAt(point);
}

QUrl chatUrl(const Installation &home)
{
    QUrl url = home.brainUrl(u"/chat/"_s);
    url.setHost(lanHost);
    return url;
}

} // namespace mimamori::test
