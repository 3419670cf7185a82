#pragma once

#include "platform/httpclient.h"

#include <QTimer>

namespace mimamori {

/// Asks a URL again and again whether it answers. A login page's 401 proves that a UI runs, whereas a
/// proxy's 502 does not. Nor does a 4xx from an address that has done better: that is a proxy without its UI.
class UrlProbe : public QObject
{
    Q_OBJECT

public:
    /// Begins from the event loop.
    UrlProbe(QUrl url, Duration interval);

    /// The scheme may be missing.
    [[nodiscard]] static std::optional<QUrl> parseUrl(const QString &text);

Q_SIGNALS:
    /// After the first probe, and whenever the outcome differs from the one before.
    void changed(const mimamori::Result<> &outcome);

private:
    void probe();
    [[nodiscard]] Result<> judge(const QNetworkReply &reply);

    QUrl m_url;
    Duration m_interval;
    HttpClient m_http;
    QTimer m_nextProbe;
    std::optional<Result<>> m_outcome;
    std::optional<int> m_goodStatus; ///< The latest below 400.
};

} // namespace mimamori
