#include "browser/tab.h"

#include "support/testing.h"

#include <QJsonDocument>

namespace mimamori::test {
namespace {

QByteArray elementsMatching(const QByteArray &selector)
{
    return "[...document.querySelectorAll(" + literal(QString::fromUtf8(selector)) + ")]";
}

QString nameOf(Key key)
{
    switch (key) {
    case Key::Tab:
        return u"Tab"_s;
    case Key::Enter:
        return u"Enter"_s;
    case Key::Escape:
        return u"Escape"_s;
    case Key::Down:
        return u"ArrowDown"_s;
    }
    Q_UNREACHABLE();
}

} // namespace

Tab::Tab(Browser &browser, const QString &profile)
    : m_browser(browser)
{
    connect(&browser, &Browser::notified, this, &Tab::note);
    // In a window of its own, a tab stays visible when another is opened.
    const QJsonObject target{
        {u"url"_s, u"about:blank"_s}, {u"browserContextId"_s, profile}, {u"newWindow"_s, true}};
    m_target = browser.call(u"Target.createTarget"_s, target).value("targetId"_L1).toString();
    m_session = browser.call(u"Target.attachToTarget"_s, {{u"targetId"_s, m_target}, {u"flatten"_s, true}})
                    .value("sessionId"_L1)
                    .toString();
    for (const QString &domain : {u"Page"_s, u"Runtime"_s, u"Log"_s, u"Network"_s})
        call(domain + ".enable"_L1);
    setLanguage(u"en-US"_s);
    setSize(1200, 900);
}

QJsonObject Tab::call(const QString &method, const QJsonObject &parameters)
{
    return m_browser.call(method, parameters, m_session);
}

void Tab::setLanguage(const QString &language)
{
    const QJsonValue agent = m_browser.call(u"Browser.getVersion"_s).value("userAgent"_L1);
    call(u"Emulation.setUserAgentOverride"_s, {{u"userAgent"_s, agent}, {u"acceptLanguage"_s, language}});
}

void Tab::setSize(int width, int height)
{
    call(u"Emulation.setDeviceMetricsOverride"_s,
         {{u"width"_s, width}, {u"height"_s, height}, {u"deviceScaleFactor"_s, 1}, {u"mobile"_s, false}});
}

void Tab::setColourScheme(const QString &scheme)
{
    const QJsonObject feature{{u"name"_s, u"prefers-color-scheme"_s}, {u"value"_s, scheme}};
    call(u"Emulation.setEmulatedMedia"_s, {{u"features"_s, QJsonArray{feature}}});
}

void Tab::inject(const QByteArray &script)
{
    call(u"Page.addScriptToEvaluateOnNewDocument"_s, {{u"source"_s, QString::fromUtf8(script)}});
}

bool Tab::open(const QUrl &url)
{
    return load(u"Page.navigate"_s, {{u"url"_s, url.toString()}});
}

bool Tab::reload()
{
    return load(u"Page.reload"_s, {});
}

void Tab::close()
{
    m_browser.call(u"Target.closeTarget"_s, {{u"targetId"_s, m_target}});
}

void Tab::crash()
{
    m_browser.send(u"Page.crash"_s, {}, m_session);
}

QJsonValue Tab::evaluate(const QByteArray &script)
{
    const QJsonObject outcome = call(u"Runtime.evaluate"_s, {{u"expression"_s, QString::fromUtf8(script)},
                                                             {u"returnByValue"_s, true},
                                                             {u"awaitPromise"_s, true}});
    return outcome["result"_L1]["value"_L1];
}

QString Tab::text(const QByteArray &selector)
{
    return evaluate(elementsMatching(selector) + ".map(each => each.innerText).join(' ')")
        .toString()
        .simplified();
}

int Tab::count(const QByteArray &selector)
{
    return evaluate(elementsMatching(selector) + ".length").toInt(-1);
}

QByteArray Tab::screenshot()
{
    return QByteArray::fromBase64(call(u"Page.captureScreenshot"_s).value("data"_L1).toString().toLatin1());
}

bool Tab::click(const QByteArray &selector, const QString &label)
{
    const QJsonObject point = locate(selector, label);
    if (!point.isEmpty())
        clickAt(point);
    return !point.isEmpty();
}

QJsonObject Tab::locate(const QByteArray &selector, const QString &label)
{
    const QByteArray middleOf = R"((element => {
        element.scrollIntoView({block: 'nearest'});
        const box = element.getBoundingClientRect();
        const point = {x: box.x + box.width / 2, y: box.y + box.height / 2};
        return element.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
    }))";
    const QByteArray element =
        elementsMatching(selector) + ".find(each => each.innerText.includes(" + literal(label) + "))";
    QJsonObject point;
    if (!waitUntil([&] { return !(point = evaluate(middleOf + '(' + element + ')').toObject()).isEmpty(); }))
        qWarning().noquote() << "Nothing to click in:" << text("body");
    return point;
}

void Tab::clickAt(QJsonObject event)
{
    event.insert("button"_L1, "left"_L1);
    event.insert("clickCount"_L1, 1);
    for (const QString &type : {u"mousePressed"_s, u"mouseReleased"_s}) {
        event.insert("type"_L1, type);
        call(u"Input.dispatchMouseEvent"_s, event);
    }
}

void Tab::type(const QString &text)
{
    call(u"Input.insertText"_s, {{u"text"_s, text}});
}

void Tab::press(Key key)
{
    QJsonObject event{{u"type"_s, u"keyDown"_s},
                      {u"key"_s, nameOf(key)},
                      {u"windowsVirtualKeyCode"_s, static_cast<int>(key)},
                      {u"text"_s, key == Key::Enter ? u"\r"_s : u""_s}};
    call(u"Input.dispatchKeyEvent"_s, event);
    event.insert("type"_L1, "keyUp"_L1);
    call(u"Input.dispatchKeyEvent"_s, event);
}

void Tab::note(const QString &session, const QString &method, const QJsonObject &parameters)
{
    if (session != m_session)
        return;
    const QJsonValue entry = parameters["entry"_L1];
    if (method == "Page.loadEventFired"_L1)
        ++m_loads;
    else if (method == "Network.requestWillBeSent"_L1)
        m_requestedUrls.append(parameters["request"_L1]["url"_L1].toString());
    else if (method == "Runtime.exceptionThrown"_L1)
        m_problems.append(parameters["exceptionDetails"_L1]["exception"_L1]["description"_L1].toString());
    else if (entry["source"_L1] == "security"_L1 && entry["level"_L1] == "error"_L1)
        m_problems.append(entry["text"_L1].toString());
}

bool Tab::load(const QString &method, const QJsonObject &parameters)
{
    const int loadsBefore = m_loads;
    return !call(method, parameters).contains("errorText"_L1)
           && waitUntil([&] { return m_loads > loadsBefore; });
}

QByteArray literal(const QString &text)
{
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

} // namespace mimamori::test
