#include "conversation/asking.h"

#include "support/testing.h"

namespace mimamori::test {
namespace {

QJsonObject objectIn(const QByteArray &json)
{
    const auto object = parseJsonObject(json);
    return object ? *object : QJsonObject();
}

} // namespace

Asking::Asking(const QUrl &url, const QByteArray &token, const QJsonObject &question)
    : Asking(url, token, toCompactJson(question))
{ }

Asking::Asking(const QUrl &url, const QByteArray &token, const QByteArray &body)
    : m_reply(m_client.open({url, token, body}))
{
    QObject::connect(m_reply, &QNetworkReply::readyRead, m_reply, [this] { read(); });
}

void Asking::read()
{
    const QByteArray bytes = m_reply->readAll();
    m_body += bytes;
    m_reader.append(bytes);
    while (const auto event = m_reader.next())
        m_events.append(*event);
}

QString Asking::text() const
{
    QString joined;
    for (const QList<QJsonObject> deltas = events("delta"_ba); const QJsonObject &delta : deltas)
        joined += delta["text"_L1].toString();
    return joined;
}

QList<QJsonObject> Asking::events(const QByteArray &name) const
{
    QList<QJsonObject> found;
    for (const ServerEvent &event : m_events) {
        if (event.name == name)
            found.append(objectIn(event.data));
    }
    return found;
}

QStringList Asking::story() const
{
    QStringList lines;
    for (const ServerEvent &event : m_events) {
        const QJsonObject data = objectIn(event.data);
        QStringList words{QString::fromUtf8(event.name)};
        for (const auto field : {"for"_L1, "text"_L1, "tool"_L1, "state"_L1, "outcome"_L1})
            words << data[field].toString();
        lines << words.join(u' ').simplified();
    }
    return lines;
}

void Asking::hangUp()
{
    // A reply that has failed is about to finish, and Qt would warn of a second error.
    if (m_reply->error() == QNetworkReply::NoError)
        m_reply->abort();
}

Answer Asking::wait()
{
    if (!waitUntil([this] { return isFinished(); }))
        return {};
    const int status = m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    return {status, m_body, objectIn(m_events.isEmpty() ? m_body : m_events.constLast().data)};
}

QString Asking::outcome()
{
    const Answer answer = wait();
    if (!m_events.isEmpty() && events("done"_ba).size() + events("error"_ba).size() != 1)
        return u"a stream without exactly one end"_s;
    if (!answer["stop_reason"].isString())
        return answer.summary();
    if (!m_events.isEmpty() && text() != answer["answer"].toString())
        return u"deltas that are not the answer"_s;
    return answer["stop_reason"].toString() + ": "_L1 + answer["answer"].toString();
}

} // namespace mimamori::test
