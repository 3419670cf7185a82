#include "http/responder.h"

#include "http/connection.h"

#include <QUrlQuery>

namespace mimamori::http {

QString Request::parameter(QLatin1StringView name) const
{
    return QUrlQuery(QString::fromUtf8(query).replace(u'+', "%20"_L1))
        .queryItemValue(name, QUrl::FullyDecoded);
}

Responder::Responder(Connection *connection)
    : m_connection(connection)
    , m_requestNumber(connection->requestNumber())
{ }

bool Responder::isOpen() const
{
    return m_connection && m_connection->isAnswering() && m_connection->requestNumber() == m_requestNumber;
}

bool Responder::isClientThere() const
{
    return isOpen() && !m_connection->hasClientClosed();
}

QString Responder::clientAddress() const
{
    return m_connection ? m_connection->clientAddress() : QString();
}

void Responder::send(const Response &response) const
{
    if (isOpen())
        m_connection->send(response);
}

void Responder::fail(const Error &error) const
{
    if (isOpen())
        m_connection->fail(error);
}

void Responder::keepOpen(std::function<void()> broken) const
{
    if (isOpen())
        m_connection->keepOpen(std::move(broken));
}

void Responder::beginStream(const Response &response) const
{
    if (isOpen())
        m_connection->beginStream(response);
}

void Responder::stream(const QByteArray &piece) const
{
    if (isOpen())
        m_connection->stream(piece);
}

void Responder::endStream() const
{
    if (isOpen())
        m_connection->endStream();
}

void Responder::cutStream() const
{
    if (isOpen())
        m_connection->cutStream();
}

void Responder::whenDrained(std::function<void()> drained) const
{
    if (isOpen())
        m_connection->whenDrained(std::move(drained));
}

bool Responder::isCongested() const
{
    return isOpen() && m_connection->isCongested();
}

} // namespace mimamori::http
