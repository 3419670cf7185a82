#pragma once

#include "platform/homepaths.h"
#include "registry/warningstore.h"
#include "storage/generations.h"

namespace mimamori {

struct RegistryState
{
    Registrations registrations;
    QList<Warning> warnings;

    bool operator==(const RegistryState &) const = default;
};

/// registry.json with its generations, warnings and recovery. Every call may block on the disk.
/// Writes fail with StorageFailed, and leave memory and disk as they were.
class RegistryStore
{
public:
    /// Always opens: a fault becomes a warning, and the newest readable generation is served.
    RegistryStore(const HomePaths &paths, const GenerationPolicy &policy, const Clock &clock);

    [[nodiscard]] RegistryState state() const { return {m_registrations, m_warnings.warnings()}; }

    /// The refusals that can be foreseen. Both first try again to finish a recovery that the disk held up.
    Result<> prepareToSave();
    Result<> prepareToAcknowledge();

    Result<> save(const Registrations &registrations);
    Result<> acknowledge(const QString &warningId);
    /// Of another file's fault.
    Result<> warn(const Warning &warning);

private:
    void recover(const Error &fault);
    Result<> finishRecovery();
    void saveGenerationIfNew();
    void saveGeneration();

    QString m_path;
    Clock m_clock;
    Generations m_generations;
    WarningStore m_warnings;
    Registrations m_registrations;
    std::optional<Error> m_untouchable;         ///< Why the file must be left as it is.
    std::optional<QString> m_pendingQuarantine; ///< Set until a recovery is on disk.
};

} // namespace mimamori
