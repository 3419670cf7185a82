#pragma once

#include "browser/browser.h"

namespace mimamori::test {

enum class Key { Tab = 9, Enter = 13, Escape = 27, Down = 40 };

/// One tab, used as a person uses it. Scripts and selectors are UTF-8.
class Tab : public QObject
{
    Q_OBJECT

public:
    /// A desktop's window, in English.
    Tab(Browser &browser, const QString &profile);

    QJsonObject call(const QString &method, const QJsonObject &parameters = {});
    void setLanguage(const QString &language);
    void setSize(int width, int height);
    /// "light" or "dark".
    void setColourScheme(const QString &scheme);
    /// Runs before the scripts of each page that is opened from now on.
    void inject(const QByteArray &script);

    /// Each waits until the page has loaded.
    [[nodiscard]] bool open(const QUrl &url);
    [[nodiscard]] bool reload();
    void close();
    /// Ends the page's process without a word to the page.
    void crash();

    /// Waits for a promise. Undefined if the script throws.
    QJsonValue evaluate(const QByteArray &script);
    /// What can be read in all elements that match, one after the other, with white space simplified.
    [[nodiscard]] QString text(const QByteArray &selector);
    [[nodiscard]] int count(const QByteArray &selector);
    /// As a PNG image.
    [[nodiscard]] QByteArray screenshot();

    /// Waits until the first element that matches and holds the label can be hit, then clicks it with the
    /// mouse.
    [[nodiscard]] bool click(const QByteArray &selector, const QString &label = {});
    void type(const QString &text);
    void press(Key key);

    /// Uncaught exceptions, and whatever the content security policy had to block.
    [[nodiscard]] QStringList problems() const { return m_problems; }
    [[nodiscard]] QStringList requestedUrls() const { return m_requestedUrls; }

protected:
    /// Where click() would click. Empty if there is no such place.
    [[nodiscard]] QJsonObject locate(const QByteArray &selector, const QString &label);
    void clickAt(QJsonObject event);

private:
    void note(const QString &session, const QString &method, const QJsonObject &parameters);
    [[nodiscard]] bool load(const QString &method, const QJsonObject &parameters);

    Browser &m_browser;
    QString m_target;
    QString m_session;
    int m_loads = 0;
    QStringList m_problems;
    QStringList m_requestedUrls;
};

/// As a JavaScript string literal.
[[nodiscard]] QByteArray literal(const QString &text);

} // namespace mimamori::test
