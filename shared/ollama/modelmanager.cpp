#include "ollama/modelmanager.h"

#include "ollama/modelnames.h"
#include "platform/callbacks.h"
#include "platform/clock.h"
#include "protocol/causes/providers.h"
#include "storage/logging.h"

namespace mimamori {
namespace {

Q_LOGGING_CATEGORY(lcModels, "mimamori.models", QtInfoMsg)

using Listing = OllamaClient::Listing;

// Ollama announces nothing, so it has to be asked.
constexpr Duration restingPollInterval = 5s;
constexpr Duration unloadingPollInterval = 250ms;
// An idle model leaves the list some 15 ms after the answer to its unload.
constexpr Duration followInterval = 40ms;
constexpr int followLooks = 6;

const ListedModel *findByName(const Listing &listing, const QString &name)
{
    const auto found = std::ranges::find_if(
        listing, [&](const ListedModel &model) { return isSameModel(model.status.name, name); });
    return found == listing.end() ? nullptr : &*found;
}

// Ollama lists weights that have two names once, under the name that loaded them.
const ListedModel *findAmongLoaded(const Listing &loaded, const Listing &installed, const QString &name)
{
    if (const ListedModel *model = findByName(loaded, name))
        return model;
    const ListedModel *alias = findByName(installed, name);
    if (!alias || alias->digest.isEmpty())
        return nullptr;
    const auto found = std::ranges::find(loaded, alias->digest, &ListedModel::digest);
    return found == loaded.end() ? nullptr : &*found;
}

QStringList namesIn(const Result<Listing> &listing)
{
    QStringList names;
    for (const ListedModel &model : listing ? *listing : Listing())
        names << model.status.name;
    names.sort();
    return names;
}

QList<ModelStatus> rowsOf(const Listing &loaded, const Listing &installed = {},
                          const QStringList &brainModels = {})
{
    QList<ModelStatus> rows;
    for (const ListedModel &model : loaded)
        rows << model.status;
    for (const QString &name : brainModels) {
        const ListedModel *listed = findAmongLoaded(loaded, installed, name);
        if (!listed)
            listed = findByName(installed, name);
        const ModelStatus model = listed ? listed->status : ModelStatus{name};
        const auto row = std::ranges::find(rows, model.name, &ModelStatus::name);
        (row == rows.end() ? rows.emplace_back(model) : *row).usedByBrain = true;
    }
    // Ollama's own order follows the expiry, and would move the rows with every answer.
    std::ranges::sort(rows, {}, [](const ModelStatus &row) { return std::pair(!row.usedByBrain, row.name); });
    return rows;
}

} // namespace

struct ModelManager::Survey
{
    Now startedAt;
    Result<Listing> loaded;
    Result<Listing> installed;
    QStringList chatModels;

    [[nodiscard]] const Result<Listing> &worst() const { return loaded ? installed : loaded; }
};

ModelManager::ModelManager(const Settings &settings, const HomePaths &paths)
    : ModelManager(OllamaSource::allOf(settings, paths).constFirst(), paths)
{ }

ModelManager::ModelManager(const OllamaSource &source, const HomePaths &paths)
    : m_url(source.url)
    , m_brainModels(source.brainModels)
    , m_ollama(m_url.value_or(QUrl()))
    , m_catalog(m_url.value_or(QUrl()), OllamaClient::listTimeout)
    , m_pending(paths, source.label)
{
    m_nextPoll.setSingleShot(true);
    connect(&m_nextPoll, &QTimer::timeout, this, &ModelManager::poll);
}

void ModelManager::read(const Callback<Models> &done)
{
    // Otherwise every change in the Brain would reach a dashboard two seconds late.
    if (m_silence)
        return done(*m_silence);
    survey(m_brainModels.contains(QString()), [this, done](const Survey &found) {
        noteSilence(found.worst(), found.startedAt.monotonic);
        if (m_silence)
            poll();
        noteInstalled(found);
        if (!found.worst())
            return done(found.worst().error());
        // What this reader has seen between two polls may be undone by the next, which must then be news.
        if (m_announced && *m_announced
            && !std::ranges::equal(**m_announced, rowsOf(*found.loaded), {}, &ModelStatus::name,
                                   &ModelStatus::name))
            m_announced.reset();
        QStringList names = m_brainModels;
        if (names.removeAll(QString()) > 0 && found.chatModels.size() == 1)
            names += found.chatModels;
        Models models = rowsOf(*found.loaded, *found.installed, names);
        m_pending.reconcile(models, found.startedAt.wall);
        done(models);
    });
}

void ModelManager::findLoaded(const QString &name, const Callback<std::optional<ModelStatus>> &done)
{
    survey(false, [name, done](const Survey &found) {
        if (!found.worst())
            return done(found.worst().error());
        const ListedModel *model = findAmongLoaded(*found.loaded, *found.installed, name);
        done(model ? std::optional(model->status) : std::nullopt);
    });
}

void ModelManager::unload(const QString &name, const Callback<> &done)
{
    m_ollama.requestUnload(name, [this, name, done](const Result<> &taken) {
        if (!taken)
            return done(taken);
        followUnload(name, followLooks, [this, done](const Result<> &followed) {
            if (m_isWatching) {
                Q_EMIT changed();
                poll();
            }
            done(followed);
        });
    });
}

void ModelManager::unloadAll(const std::function<void()> &done)
{
    m_ollama.listLoaded([this, done](const Result<Listing> &loaded) {
        Barrier answered;
        for (const QStringList names = namesIn(loaded); const QString &name : names) {
            unload(name, [goOn = answered.part()](const Result<> &taken) {
                if (!taken)
                    qCWarning(lcModels) << LogLine("unload_failed").with("cause", taken.error().message);
                goOn();
            });
        }
        answered.then(done);
    });
}

void ModelManager::setWatching(bool isWatching)
{
    m_isWatching = isWatching;
    m_announced.reset();
    if (isWatching)
        poll();
    else
        m_nextPoll.stop();
}

void ModelManager::survey(bool needsChatModels, const std::function<void(const Survey &)> &done)
{
    if (!m_url)
        return done({systemNow(), Error::of(ErrorCode::Failed, causes::noOllamaKnown())});

    Join join(Survey{systemNow()});
    m_ollama.listLoaded(join.partFor(&Survey::loaded));
    m_ollama.listInstalled(join.partFor(&Survey::installed));
    if (needsChatModels) {
        const auto take = join.partFor(&Survey::chatModels);
        // The catalogue asks about each model that is new to it, so it needs a limit of its own.
        QTimer::singleShot(OllamaClient::listTimeout, this, [take] { take(QStringList()); });
        m_catalog.listChatModels(
            [take](const Result<QStringList> &names) { take(names ? *names : QStringList()); });
    }
    join.then(done);
}

// Seeing the usual unload through leaves no note that the model's next load could be mistaken for.
void ModelManager::followUnload(const QString &name, int looksLeft, const Callback<> &done)
{
    const Timestamp askedAt = systemNow().wall;
    m_ollama.listLoaded([this, name, looksLeft, askedAt, done](const Result<Listing> &loaded) {
        const ListedModel *model = loaded ? findByName(*loaded, name) : nullptr;
        if (model && looksLeft > 1) {
            return QTimer::singleShot(followInterval, this, [this, name, looksLeft, done] {
                followUnload(name, looksLeft - 1, done);
            });
        }
        if (model || !loaded) {
            noteUnload(model ? model->status : ModelStatus{name});
        } else {
            Models remaining = rowsOf(*loaded);
            m_pending.reconcile(remaining, askedAt);
        }
        done({});
    });
}

// Telling chat models from the others takes a request for each, which no reading waits for unless it must.
void ModelManager::noteInstalled(const Survey &found)
{
    const bool isNews = std::exchange(m_installed, namesIn(found.installed)) != namesIn(found.installed);
    if (m_brainModels.contains(QString())) {
        m_chatModels = found.chatModels;
    } else if (!m_isWatching) {
        m_chatModels.reset();
    } else if (isNews || !m_chatModels) {
        m_chatModels = m_chatModels.value_or(QStringList());
        m_catalog.listChatModels([this](const Result<QStringList> &names) {
            if (const QStringList known = names ? *names : m_installed;
                std::exchange(m_chatModels, known) != known)
                Q_EMIT changed();
        });
    }
}

void ModelManager::noteUnload(const ModelStatus &model)
{
    if (const auto noted = m_pending.note(model, systemNow().wall); !noted)
        qCWarning(lcModels) << LogLine("unload_not_noted").with("cause", noted.error().message);
}

// Only what is loaded is watched: one small request at a time.
void ModelManager::poll()
{
    if (!m_url || std::exchange(m_isPolling, true))
        return;
    m_nextPoll.stop();
    m_ollama.listLoaded([this, askedAt = systemNow()](const Result<Listing> &loaded) {
        m_isPolling = false;
        const bool wasSilent = m_silence.has_value();
        noteSilence(loaded, askedAt.monotonic);
        Result<Models> models = loaded ? Result<Models>(rowsOf(*loaded)) : loaded.error();
        if (models)
            m_pending.reconcile(*models, askedAt.wall);
        const bool isNews =
            std::exchange(m_announced, models) != models || wasSilent != m_silence.has_value();
        scheduleNextPoll();
        if (isNews && m_isWatching)
            Q_EMIT changed();
    });
}

void ModelManager::noteSilence(const Result<Listing> &listing, Instant askedAt)
{
    const bool hasHung = !listing && systemNow().monotonic - askedAt > OllamaClient::listTimeout / 2;
    m_silence = hasHung ? std::optional(listing.error()) : std::nullopt;
}

void ModelManager::scheduleNextPoll()
{
    if (m_silence)
        return poll();
    if (!m_isWatching)
        return;
    const bool isUnloading = *m_announced && std::ranges::any_of(**m_announced, &ModelStatus::unloading);
    m_nextPoll.start(isUnloading ? unloadingPollInterval : restingPollInterval);
}

} // namespace mimamori
