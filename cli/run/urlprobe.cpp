#include "run/urlprobe.h"

#include <QNetworkReply>

namespace mimamori {
namespace {

constexpr Duration answerPatience = 5s;
constexpr Duration shortestInterval = 50ms;
// The Brain may shorten the heartbeats' interval, and they must not vouch for an old answer.
constexpr Duration longestInterval = 30s;

} // namespace

UrlProbe::UrlProbe(QUrl url, Duration interval)
    : m_url(std::move(url))
    , m_interval(std::clamp(interval, shortestInterval, longestInterval))
{
    m_nextProbe.setSingleShot(true);
    connect(&m_nextProbe, &QTimer::timeout, this, &UrlProbe::probe);
    m_nextProbe.start(0ms);
}

std::optional<QUrl> UrlProbe::parseUrl(const QString &text)
{
    const QUrl url(text.contains("://"_L1) ? text : "http://"_L1 + text, QUrl::StrictMode);
    const bool isHttp = url.scheme() == "http"_L1 || url.scheme() == "https"_L1;
    return url.isValid() && isHttp && !url.host().isEmpty() ? std::optional(url) : std::nullopt;
}

// The status line is the answer: the body may be large, or a stream without end.
void UrlProbe::probe()
{
    QNetworkReply *reply = m_http.open({.url = m_url});
    auto *deadline = new QTimer(reply);
    const auto finish = [this, reply, deadline](const Result<> &outcome) {
        deadline->stop();
        reply->disconnect(this);
        QMetaObject::invokeMethod(reply, &QNetworkReply::abort, Qt::QueuedConnection);
        reply->deleteLater();
        m_nextProbe.start(m_interval);
        if (std::exchange(m_outcome, outcome) != outcome)
            Q_EMIT changed(outcome);
    };
    connect(reply, &QNetworkReply::metaDataChanged, this, [=, this] { finish(judge(*reply)); });
    connect(reply, &QNetworkReply::finished, this, [=, this] { finish(judge(*reply)); });
    connect(deadline, &QTimer::timeout, this, [finish] {
        finish(
            Error{ErrorCode::Unreachable, tr("It stayed silent for %1 s.").arg(toSeconds(answerPatience))});
    });
    deadline->start(answerPatience);
}

Result<> UrlProbe::judge(const QNetworkReply &reply)
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 0)
        return Error{ErrorCode::Unreachable, tr("The connection failed: %1.").arg(reply.errorString())};
    if (status < 400)
        m_goodStatus = status;
    if (status >= 500)
        return Error{ErrorCode::BadReply, tr("It reports a failure, with status %1.").arg(status)};
    if (status >= 400 && m_goodStatus) {
        return Error{ErrorCode::BadReply,
                     tr("Its status has turned from %1 to %2.").arg(*m_goodStatus).arg(status)};
    }
    return {};
}

} // namespace mimamori
