#pragma once

#include "browser/tab.h"
#include "support/installation.h"
#include "support/scriptedollama.h"
#include "support/testing.h"

#define EVENTUALLY_READS(selector, expected)                                                                 \
    EVENTUALLY_EQUAL(m_tab->text(selector), QString::fromUtf8(expected))
#define EVENTUALLY_MENTIONS(selector, part)                                                                  \
    QVERIFY2(waitUntil([&] { return m_tab->text(selector).contains(QString::fromUtf8(part)); }),             \
             qPrintable(m_tab->text("body")))

namespace mimamori::test {

/// Gives each test a Brain, a mimamori-web and a tab in a fresh profile, and fails it if a script does.
class PageFixture : public QObject
{
    Q_OBJECT

protected:
    [[nodiscard]] bool enterToken(const QByteArray &token);
    /// At mimamori-web itself, unless another address is given.
    [[nodiscard]] bool signIn(Role role = Role::Admin, const QUrl &url = {});
    [[nodiscard]] bool addTarget(const Heartbeat &heartbeat);
    /// Its process has ended with exit code 9.
    [[nodiscard]] bool addDeadTarget(const Heartbeat &heartbeat);
    /// Waits until it is enabled.
    [[nodiscard]] bool clickButton(const QByteArray &within, const QString &label);
    /// Another tab of the same user.
    [[nodiscard]] std::unique_ptr<Tab> openTab() { return std::make_unique<Tab>(m_browser, m_profile); }

    ScriptedOllama m_ollama; ///< So that the Brain can answer.
    std::unique_ptr<Installation> m_installation;
    std::unique_ptr<Tab> m_tab;

private Q_SLOTS:
    void initTestCase();
    void init();
    void cleanup();

private:
    Browser m_browser;
    QString m_profile;
};

} // namespace mimamori::test
