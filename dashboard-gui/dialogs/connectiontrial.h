#pragma once

#include "control/joining.h"

#include <memory>

namespace mimamori {

struct Source;

/// Finds a token that works at a mimamori-web: one that was typed in, or one that it gets by joining.
/// Deleting it calls the attempt off, which a slot may do.
class ConnectionTrial : public QObject
{
    Q_OBJECT

public:
    explicit ConnectionTrial(QUrl url);
    ~ConnectionTrial() override;

    void tryToken(const QByteArray &token);
    /// Keeps asking while the door is closed.
    void join(const QList<Role> &roles);

Q_SIGNALS:
    /// The digits are empty until the request has been taken.
    void progressed(const QString &text, const QString &digits);
    void succeeded(const QByteArray &token);
    void failed(const mimamori::Error &error);

private:
    void knock();
    void conclude(const Result<Joining::Tokens> &tokens);
    void finish(const Result<QByteArray> &token);

    QUrl m_url;
    QList<Role> m_roles;
    HttpClient m_client;
    std::shared_ptr<Source> m_source;
    std::unique_ptr<Joining> m_joining;
    QTimer m_nextKnock;
};

} // namespace mimamori
