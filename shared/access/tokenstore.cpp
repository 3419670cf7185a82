#include "access/tokenstore.h"

#include "access/devices.h"
#include "protocol/causes/settings.h"
#include "storage/logging.h"

#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QRandomGenerator>
#include <QTimer>

namespace mimamori {
namespace {

Q_LOGGING_CATEGORY(lcTokens, "mimamori.tokens", QtInfoMsg)

/// Its time depends on the length of what was presented, and on nothing secret.
bool equalsInConstantTime(QByteArrayView presented, QByteArrayView secret)
{
    unsigned difference = presented.size() == secret.size() ? 0 : 1;
    qsizetype position = 0;
    for (const char byte : presented) {
        difference |= static_cast<uchar>(byte ^ secret[position]);
        position = position + 1 == secret.size() ? 0 : position + 1;
    }
    return difference == 0;
}

} // namespace

TokenStore::TokenStore(const QProcessEnvironment &environment, const HomePaths &paths, QObject *parent)
    : QObject(parent)
    , m_home(paths.configFolder)
{
    for (const Role role : allValues<Role>())
        m_slots.push_back({TokenSource(role, environment, paths), Error{}});
    reload();
}

TokenStore::TokenStore(const QMap<Role, QByteArray> &typed, QObject *parent)
    : QObject(parent)
{
    for (const Role role : allValues<Role>())
        m_slots.push_back({TokenSource(role, typed.value(role)), Error{}});
    reload();
}

Result<> TokenStore::checkComplete() const
{
    for (const Slot &each : m_slots) {
        if (!each.token)
            return each.token.error();
    }
    return {};
}

Result<QByteArray> TokenStore::readingToken() const
{
    return token(Role::View) || !token(Role::Admin) ? token(Role::View) : token(Role::Admin);
}

Result<QByteArray> TokenStore::actingToken() const
{
    return token(Role::Admin) || !token(Role::View) ? token(Role::Admin) : token(Role::View);
}

std::optional<Role> TokenStore::roleOf(QByteArrayView presented) const
{
    const auto actor = identify(presented);
    return actor ? std::optional(actor->role) : std::nullopt;
}

std::optional<Actor> TokenStore::identify(QByteArrayView presented) const
{
    std::optional<Role> role;
    for (std::size_t index = 0; index < m_slots.size(); ++index) {
        if (const auto &secret = m_slots[index].token; secret && equalsInConstantTime(presented, *secret))
            role = static_cast<Role>(index);
    }
    if (role)
        return Actor{*role};
    return m_devices && presented.startsWith(deviceTokenPrefix) ? m_devices->identify(presented)
                                                                : std::nullopt;
}

std::vector<Result<QByteArray>> TokenStore::readAll() const
{
    std::vector<Result<QByteArray>> tokens;
    for (const Slot &each : m_slots) {
        auto token = each.source.read();
        // Of two equal tokens the weaker role stands, so that a copied file gives nobody more rights.
        if (const auto twin = std::ranges::find(tokens, token); token && twin != tokens.end()) {
            const Slot &other = m_slots.at(static_cast<std::size_t>(twin - tokens.begin()));
            token = Error::of(ErrorCode::InvalidSettings,
                              causes::tokensEqual(other.source.origin(), each.source.origin()));
        }
        tokens.push_back(token);
    }
    return tokens;
}

void TokenStore::reload()
{
    const auto tokens = readAll();
    QList<Role> ended;
    bool hasChanged = false;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const auto former = std::exchange(m_slots[index].token, tokens[index]);
        hasChanged = hasChanged || former != tokens[index];
        if (former && former != tokens[index])
            ended.append(static_cast<Role>(index));
    }
    for (const Role role : std::as_const(ended)) {
        if (const auto current = token(role))
            qCInfo(lcTokens) << LogLine("token_rotated").with("role", wireName(role));
        else
            qCWarning(lcTokens) << LogLine("token_unusable")
                                       .with("role", wireName(role))
                                       .with("cause", current.error().message);
        Q_EMIT revoked(role);
    }
    if (hasChanged)
        Q_EMIT changed();
}

void TokenStore::watch()
{
    m_watcher = new QFileSystemWatcher(this);
    m_poll = new QTimer(this);
    m_poll->setInterval(250ms);
    const auto refresh = [this] {
        renewWatches();
        const auto livesInHome = [this](const Slot &slot) {
            return slot.source.file().startsWith(m_home + u'/');
        };
        if (QFileInfo::exists(m_home) || std::ranges::none_of(m_slots, livesInHome))
            reload();
    };
    // A file that has gone may be the first of a home that is being removed. The poll finds out.
    const auto refreshUnlessGone = [this, refresh] {
        const auto isGone = [](const Slot &slot) {
            return slot.token && !slot.source.file().isEmpty() && !QFileInfo::exists(slot.source.file());
        };
        if (std::ranges::none_of(m_slots, isGone))
            refresh();
        else if (!m_poll->isActive())
            m_poll->start();
    };
    connect(m_watcher, &QFileSystemWatcher::fileChanged, this, refreshUnlessGone);
    connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, refreshUnlessGone);
    connect(m_poll, &QTimer::timeout, this, refresh);
    refresh();
}

// A watch ends or strays when its file or folder is replaced, which the watch one level up reports.
// Where the system has no watch to give, the files are polled.
void TokenStore::renewWatches()
{
    QStringList wanted;
    for (const Slot &each : m_slots) {
        const QString file = each.source.file();
        const QString folder = QFileInfo(file).absolutePath();
        if (!file.isEmpty())
            wanted << file << folder << QFileInfo(folder).absolutePath();
    }
    wanted.removeDuplicates();
    if (const QStringList watched = m_watcher->files() + m_watcher->directories(); !watched.isEmpty())
        m_watcher->removePaths(watched);
    if (wanted.isEmpty() || m_watcher->addPaths(wanted).isEmpty())
        m_poll->stop();
    else
        m_poll->start();
}

QByteArray TokenStore::generate()
{
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->fillRange(words.data(), words.size());
    return QByteArray(reinterpret_cast<const char *>(words.data()), sizeof words).toHex() + '\n';
}

} // namespace mimamori
