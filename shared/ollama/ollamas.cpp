#include "ollama/ollamas.h"

#include "platform/callbacks.h"
#include "protocol/causes/requests.h"

namespace mimamori {
namespace {

// Longer than any request to an Ollama, so that those in flight are still answered.
constexpr Duration retirementDelay = 1min;

} // namespace

Ollamas::Ollamas(const Settings &settings, HomePaths paths)
    : m_paths(std::move(paths))
{
    configure(settings);
}

void Ollamas::read(const std::function<void(const Inventory &)> &done)
{
    const QList<Member> members = m_members;
    Join join(Inventory{.others = QList<OtherOllama>(members.size() - 1)});
    for (qsizetype index = 0; index < members.size(); ++index) {
        members[index].manager->read(
            join.part([index, member = members[index]](Inventory &inventory, Result<Models> models) {
                if (models) {
                    for (ModelStatus &model : *models) {
                        model.provider = member.source.label;
                        model.usesGpu = member.source.usesGpu;
                    }
                }
                if (index > 0) {
                    inventory.others[index - 1] = {member.source.providers, models};
                    return;
                }
                inventory.main = models;
                inventory.installed = models ? member.manager->installed() : QStringList();
            }));
    }
    join.then(done);
}

void Ollamas::findLoaded(const QString &name, const QString &provider,
                         const Callback<std::optional<ModelStatus>> &done)
{
    const auto manager = managerOf(provider);
    manager ? (*manager)->findLoaded(name, done) : done(manager.error());
}

void Ollamas::unload(const QString &name, const QString &provider, const Callback<> &done)
{
    const auto manager = managerOf(provider);
    manager ? (*manager)->unload(name, done) : done(manager.error());
}

void Ollamas::freeGpu(const std::function<void()> &done)
{
    Barrier answered;
    for (const Member &member : std::as_const(m_members)) {
        if (member.source.usesGpu)
            member.manager->unloadAll(answered.part());
    }
    answered.then(done);
}

void Ollamas::setWatching(bool isWatching)
{
    m_isWatching = isWatching;
    for (const Member &member : std::as_const(m_members))
        member.manager->setWatching(isWatching);
}

void Ollamas::configure(const Settings &settings)
{
    QList<Member> former = std::exchange(m_members, {});
    for (const auto sources = OllamaSource::allOf(settings, m_paths); const OllamaSource &source : sources) {
        if (const auto same = std::ranges::find(former, source, &Member::source); same != former.end()) {
            m_members << former.takeAt(same - former.begin());
            continue;
        }
        auto *manager = new ModelManager(source, m_paths);
        manager->setParent(this);
        connect(manager, &ModelManager::changed, this, &Ollamas::changed);
        manager->setWatching(m_isWatching);
        m_members.append({source, manager});
    }
    for (const Member &retired : std::as_const(former)) {
        retired.manager->setWatching(false);
        QTimer::singleShot(retirementDelay, retired.manager, &QObject::deleteLater);
    }
}

Result<ModelManager *> Ollamas::managerOf(const QString &provider) const
{
    for (const Member &member : m_members) {
        if (provider.isEmpty() || member.source.providers.contains(provider))
            return member.manager;
    }
    return refuseField(u"provider"_s, causes::expectOllama());
}

} // namespace mimamori
