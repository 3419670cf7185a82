#include "connections/connectionstore.h"

#include "platform/clock.h"
#include "platform/files.h"
#include "protocol/identity.h"
#include "protocol/json.h"
#include "storage/storedformat.h"

namespace mimamori {
namespace {

constexpr int formatVersion = 1;

Connection readConnection(const QJsonObject &object)
{
    return {object["id"_L1].toString(), object["name"_L1].toString(), QUrl(object["url"_L1].toString())};
}

bool isComplete(const Connection &connection)
{
    return !connection.id.isEmpty() && !connection.url.host().isEmpty();
}

} // namespace

void ConnectionStore::Content::forgetUnknownCurrent()
{
    if (std::ranges::find(connections, currentId, &Connection::id) == connections.end())
        currentId.clear();
}

ConnectionStore::ConnectionStore(const HomePaths &paths)
    : m_path(paths.configFolder + "/connections.json"_L1)
{ }

Result<> ConnectionStore::load()
{
    const auto content = read();
    m_content = content ? *content : Content();
    m_untouchable.reset();
    if (content)
        return {};

    Error error = content.error();
    const QString aside = StoredFormat::quarantinePath(m_path, systemNow().wall);
    if (error.code == ErrorCode::InvalidJson && Files::move(m_path, aside))
        error.message =
            QCoreApplication::translate("ConnectionStore", "%1 It is kept as %2.").arg(error.message, aside);
    else
        m_untouchable = error;
    return error;
}

Result<> ConnectionStore::save(const Connection &connection)
{
    Content next = m_content;
    const auto same = std::ranges::find(next.connections, connection.id, &Connection::id);
    if (same == next.connections.end())
        next.connections.append(connection);
    else
        *same = connection;
    return write(next);
}

Result<> ConnectionStore::remove(const QString &id)
{
    Content next = m_content;
    next.connections.removeIf([&](const Connection &connection) { return connection.id == id; });
    return write(next);
}

Result<> ConnectionStore::setCurrent(const QString &id)
{
    return id == m_content.currentId ? Result<>() : write({m_content.connections, id});
}

Connection ConnectionStore::create(const QString &name, const QUrl &url)
{
    return {toString(QUuid::createUuid()), name, url};
}

Result<ConnectionStore::Content> ConnectionStore::read() const
{
    const auto bytes = Files::read(m_path);
    if (!bytes)
        return bytes.error();
    if (!*bytes)
        return Content();
    const auto object = StoredFormat::parse(**bytes, formatVersion, m_path);
    if (!object)
        return object.error();

    const QJsonValue list = (*object)["connections"_L1];
    Content content{readList(list, readConnection), (*object)["current"_L1].toString()};
    if (!list.isArray() || !std::ranges::all_of(content.connections, isComplete))
        return StoredFormat::damageError(
            m_path, QCoreApplication::translate("ConnectionStore", "It has no list of connections."));
    content.forgetUnknownCurrent();
    return content;
}

Result<> ConnectionStore::write(Content content)
{
    if (m_untouchable)
        return *m_untouchable;
    content.forgetUnknownCurrent();
    QJsonArray list;
    for (const Connection &connection : std::as_const(content.connections))
        list.append(QJsonObject{
            {u"id"_s, connection.id}, {u"name"_s, connection.name}, {u"url"_s, connection.url.toString()}});
    const QJsonObject object{{u"connections"_s, list}, {u"current"_s, stringOrNull(content.currentId)}};
    auto written = Files::replace(m_path, StoredFormat::serialize(object, formatVersion));
    if (written)
        m_content = content;
    return written;
}

} // namespace mimamori
