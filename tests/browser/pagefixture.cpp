#include "browser/pagefixture.h"

namespace mimamori::test {

void PageFixture::initTestCase()
{
    REQUIRE(!Browser::program().isEmpty(), "Chromium is not installed");
    QVERIFY(m_browser.start());
}

void PageFixture::init()
{
    m_installation = std::make_unique<Installation>();
    m_installation->environment.insert(u"OLLAMA_HOST"_s, m_ollama.url().authority());
    QVERIFY(m_installation->startBrain());
    QVERIFY(m_installation->startWeb());
    m_profile = m_browser.openProfile();
    m_tab = std::make_unique<Tab>(m_browser, m_profile);
}

void PageFixture::cleanup()
{
    m_browser.closeProfile(m_profile);
    QCOMPARE(m_tab->problems(), QStringList());
}

bool PageFixture::enterToken(const QByteArray &token)
{
    if (!m_tab->click("#token"))
        return false;
    m_tab->type(QString::fromUtf8(token));
    m_tab->press(Key::Enter);
    return true;
}

bool PageFixture::signIn(Role role, const QUrl &url)
{
    return m_tab->open(url.isEmpty() ? m_installation->webUrl() : url)
           && enterToken(m_installation->token(role))
           && waitUntil([this] { return m_tab->count("#brain") == 1; });
}

bool PageFixture::addTarget(const Heartbeat &heartbeat)
{
    return m_installation->send(heartbeat).status == 200
           && m_installation->registerTarget(heartbeat.key).status == 200;
}

bool PageFixture::addDeadTarget(const Heartbeat &heartbeat)
{
    return addTarget(heartbeat) && m_installation->send(Goodbye{heartbeat.processId, 9}).status == 200;
}

bool PageFixture::clickButton(const QByteArray &within, const QString &label)
{
    return m_tab->click(within + " button:not([aria-disabled])", label);
}

} // namespace mimamori::test
