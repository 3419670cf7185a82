#include "panels/connectionswitcher.h"

#include "dialogs/connectiondialog.h"
#include "feed/source.h"
#include "model/texts.h"
#include "protocol/text.h"

#include <QFileInfo>

namespace mimamori {

ConnectionSwitcher::ConnectionSwitcher(Feed &feed, HomePaths paths, const QProcessEnvironment &environment)
    : m_feed(feed)
    , m_paths(std::move(paths))
    , m_environment(environment)
    , m_store(m_paths)
{
    setObjectName(u"connections"_s);
    setAccessibleName(tr("Connection"));
    setSizeAdjustPolicy(AdjustToContents);
    setMaximumWidth(fontMetrics().height() * 18);
    // Settings that are mended, or tokens that "mimamori up" creates, take effect with no click.
    m_localRetry.setSingleShot(true);
    m_localRetry.setInterval(2s);
    connect(&m_localRetry, &QTimer::timeout, this, &ConnectionSwitcher::connectLocally);
    // So does "mimamori connect", after which this computer's Brain is another host's.
    connect(&m_settingsWatcher, &QFileSystemWatcher::fileChanged, this, [this] {
        if (!current())
            m_localRetry.start();
    });
    connect(this, &QComboBox::activated, this, &ConnectionSwitcher::choose);
}

void ConnectionSwitcher::start()
{
    check(m_store.load());
    m_currentId = m_store.currentId();
    reconnect();
}

void ConnectionSwitcher::reconnect()
{
    const int attempt = ++m_attempt;
    m_localRetry.stop();
    m_localSource.reset();
    fillList();
    const auto connection = current();
    if (!connection)
        return connectLocally();

    m_feed.follow(nullptr);
    m_vault.read(connection->id, [this, attempt, url = connection->url](const Result<QByteArray> &token) {
        if (attempt != m_attempt)
            return;
        if (!token)
            m_feed.fail(token.error());
        else if (token->isEmpty())
            m_feed.fail({ErrorCode::Failed, tr("No token is stored for this connection. Enter it again.")});
        else
            m_feed.follow(Source::remote(url, *token));
    });
}

std::optional<Connection> ConnectionSwitcher::current() const
{
    const QList<Connection> connections = m_store.connections();
    const auto found = std::ranges::find(connections, m_currentId, &Connection::id);
    return found == connections.end() ? std::nullopt : std::optional(*found);
}

void ConnectionSwitcher::choose(int index)
{
    if (index == count() - 1) {
        fillList();
        return addConnection();
    }
    m_currentId = itemData(index).toString();
    check(m_store.setCurrent(m_currentId));
    reconnect();
}

void ConnectionSwitcher::openDialog(const std::optional<Connection> &edited)
{
    auto *dialog = new ConnectionDialog(edited, window());
    connect(dialog, &ConnectionDialog::saved, this, &ConnectionSwitcher::save);
    connect(dialog, &ConnectionDialog::removed, this, [this](const QString &id) {
        if (!check(m_store.remove(id)))
            return;
        m_vault.remove(id);
        m_currentId.clear();
        reconnect();
    });
    dialog->open();
}

void ConnectionSwitcher::save(const Connection &connection, const QByteArray &token)
{
    if (!check(m_store.save(connection)))
        return;
    if (!token.isEmpty())
        m_vault.write(connection.id, token, [this](const Result<> &kept) { check(kept); });
    m_currentId = connection.id;
    check(m_store.setCurrent(m_currentId));
    reconnect();
}

void ConnectionSwitcher::connectLocally()
{
    // Anew each time, since a file that is replaced is watched no longer.
    if (QFileInfo::exists(m_paths.config()))
        m_settingsWatcher.addPath(m_paths.config());
    const auto source = Source::thisComputer(m_paths, m_environment);
    const auto followed = m_localSource.lock();
    // The Brain runs on with the settings that it has, and so does the window.
    if (followed && !source) {
        if (std::exchange(m_reportedFault, source.error()) != source.error())
            check(source.error());
        return m_localRetry.start();
    }
    if (const auto mended = std::exchange(m_reportedFault, std::nullopt))
        Q_EMIT withdrawn(lookOf(*mended));
    // A new source would blank the window, and drop an action in flight.
    if (followed && followed->basis == (*source)->basis)
        return m_feed.refresh();

    const QString otherHost = source ? (*source)->otherHost : QString();
    if (std::exchange(m_otherHost, otherHost) != otherHost)
        fillList();
    if (source) {
        m_localSource = *source;
        return m_feed.follow(*source);
    }
    if (QFileInfo::exists(m_paths.config()) || QFileInfo::exists(m_paths.tokens()))
        m_feed.fail(source.error());
    else
        m_feed.awaitSetUp();
    m_localRetry.start();
}

void ConnectionSwitcher::fillList()
{
    clear();
    addItem(m_otherHost.isEmpty() ? tr("This computer") : m_otherHost, u""_s);
    for (const QList<Connection> connections = m_store.connections(); const Connection &each : connections)
        addItem(escapeControls(each.name), each.id);
    addItem(tr("Add a connection…"));
    setCurrentIndex(m_currentId.isEmpty() ? 0 : findData(m_currentId));
}

Look ConnectionSwitcher::lookOf(const Error &error)
{
    return {Tone::Late, Symbol::Triangle, Texts::of(error)};
}

bool ConnectionSwitcher::check(const Result<> &result)
{
    if (!result)
        Q_EMIT reported(lookOf(result.error()));
    return bool(result);
}

} // namespace mimamori
