#include "registry/registry.h"

namespace mimamori {

Registry::Registry(const HomePaths &paths, const GenerationPolicy &policy, const Clock &clock)
    : m_store(paths, policy, clock)
    , m_state(m_store.state())
{ }

void Registry::post(const Work &work, const Callback<> &done)
{
    m_disk.post(
        [this, work] {
            const Result<> result = work(m_store);
            return std::pair(result, m_store.state());
        },
        [this, done](const std::pair<Result<>, RegistryState> &outcome) {
            if (std::exchange(m_state, outcome.second) != outcome.second)
                Q_EMIT changed();
            done(outcome.first);
        });
}

} // namespace mimamori
