#include "control/ollamas.h"

namespace mimamori {

Ollamas::Ollamas(const Settings &settings, const HomePaths &paths)
{
    for (const auto sources = OllamaSource::allOf(settings, paths); const OllamaSource &source : sources) {
        m_members.push_back({source, std::make_unique<ModelManager>(source, paths)});
        connect(m_members.back().manager.get(), &ModelManager::changed, this, &Ollamas::changed);
    }
}

void Ollamas::read(const Callback<Inventory> &done)
{
    askAll([](const Member &member, const Callback<Models> &answer) { member.manager->read(answer); },
           [done](Inventory inventory, bool anyAnswered) {
               if (!anyAnswered)
                   return done(*inventory.gap);
               std::ranges::stable_partition(inventory.models, &ModelStatus::usedByBrain);
               done(inventory);
           });
}

void Ollamas::findLoaded(const QString &name, const QString &provider, const Callback<Models> &done)
{
    const auto isMeant = [provider](const Member &member) {
        return provider.isEmpty() || member.source.providers.contains(provider);
    };
    if (std::ranges::none_of(m_members, isMeant))
        return done(invalidField(u"provider"_s, u"that of a model in the overview"_s));

    const auto find = [&](const Member &member, const Callback<Models> &answer) {
        if (!isMeant(member))
            return answer(Models());
        member.manager->findLoaded(name, [answer](const Result<std::optional<ModelStatus>> &model) {
            if (!model)
                return answer(model.error());
            answer(*model ? Models{**model} : Models());
        });
    };
    askAll(find, [done](const Inventory &found, bool) {
        found.models.isEmpty() && found.gap ? done(*found.gap) : done(found.models);
    });
}

void Ollamas::unload(const Models &models, const Callback<> &done)
{
    const auto unloadOwn = [&](const Member &member, const Callback<Models> &answer) {
        const auto own = std::ranges::find(models, member.source.label, &ModelStatus::provider);
        if (own == models.end())
            return answer(Models());
        member.manager->unload(
            own->name, [answer](const Result<> &taken) { taken ? answer(Models()) : answer(taken.error()); });
    };
    askAll(unloadOwn,
           [done](const Inventory &outcome, bool) { outcome.gap ? done(*outcome.gap) : done({}); });
}

void Ollamas::setWatching(bool isWatching)
{
    for (const Member &member : m_members)
        member.manager->setWatching(isWatching);
}

void Ollamas::askAll(const Ask &ask, const std::function<void(const Inventory &, bool)> &done) const
{
    const auto answers = std::make_shared<std::map<std::size_t, Result<Models>>>();
    const auto conclude = [this, answers, done] {
        Inventory joined;
        bool anyAnswered = false;
        for (const auto &[index, answer] : *answers) {
            if (!answer) {
                joined.gap = joined.gap.value_or(answer.error());
                continue;
            }
            anyAnswered = true;
            for (const ModelStatus &model : *answer)
                joined.models.emplace_back(model).provider = m_members[index].source.label;
        }
        done(joined, anyAnswered);
    };
    for (std::size_t index = 0; index < m_members.size(); ++index) {
        ask(m_members[index], [this, answers, index, conclude](const Result<Models> &answer) {
            answers->emplace(index, answer);
            if (answers->size() == m_members.size())
                conclude();
        });
    }
}

} // namespace mimamori
