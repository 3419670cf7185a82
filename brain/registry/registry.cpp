#include "registry/registry.h"
#include "platform/files.h"

namespace mimamori {

Registry::Registry(const HomePaths &paths, const GenerationPolicy &policy, const Clock &clock)
    : m_path(paths.registry())
    , m_store(paths, policy, clock)
    , m_state(m_store.state())
{
    connect(&m_watch, &QTimer::timeout, this, &Registry::restoreIfRemoved);
    m_watch.start(3s);
}

// Otherwise the targets would be gone at the next start. At the second look, since the whole home may be in
// the middle of being removed.
void Registry::restoreIfRemoved()
{
    const bool isMissing = !m_state.registrations.isEmpty() && Files::isAbsentFromFolder(m_path);
    if (std::exchange(m_wasMissing, isMissing) && isMissing)
        post([](RegistryStore &store) { return store.save(store.state().registrations); },
             [](const Result<> &) {});
}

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
