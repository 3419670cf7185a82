#include "registry/registrystore.h"

#include "platform/files.h"
#include "platform/leftovers.h"
#include "protocol/causes/files.h"
#include "storage/storedformat.h"

#include <QFileInfo>

namespace mimamori {

RegistryStore::RegistryStore(const HomePaths &paths, const GenerationPolicy &policy, const Clock &clock)
    : m_path(paths.registry())
    , m_clock(clock)
    , m_generations(paths.generations(), policy)
    , m_warnings(paths.warnings(), clock)
{
    for (const QString &folder : {paths.stateFolder, paths.generations()})
        removeLeftovers(folder, clock().wall);
    m_generations.noteAges(clock());
    if (const auto stored = readRegistryFile(m_path)) {
        m_registrations = *stored;
        saveGenerationIfNew();
    } else if (stored.error().code != ErrorCode::NotFound || !m_generations.list().isEmpty()) {
        recover(stored.error());
    }
    std::ignore = m_warnings.flush();
}

Result<> RegistryStore::prepareToSave()
{
    return m_untouchable ? *m_untouchable : finishRecovery();
}

Result<> RegistryStore::prepareToAcknowledge()
{
    if (auto recovered = finishRecovery(); !recovered)
        return recovered;
    return m_warnings.checkWritable();
}

Result<> RegistryStore::save(const Registrations &registrations)
{
    if (auto prepared = prepareToSave(); !prepared)
        return prepared;
    if (auto written = Files::replace(m_path, serializeRegistry(registrations)); !written) {
        // Without hard links, a file that has taken the name before a sync failed cannot be taken back.
        if (readRegistryFile(m_path) == registrations)
            std::ignore = Files::replace(m_path, serializeRegistry(m_registrations));
        return written;
    }
    m_registrations = registrations;
    saveGeneration();
    return {};
}

Result<> RegistryStore::warn(const Warning &warning)
{
    m_warnings.raise(warning);
    return m_warnings.flush();
}

Result<> RegistryStore::acknowledge(const QString &warningId)
{
    if (auto prepared = prepareToAcknowledge(); !prepared)
        return prepared;
    return m_warnings.acknowledge(warningId);
}

void RegistryStore::recover(const Error &fault)
{
    Warning warning{.file = QFileInfo(m_path).fileName(), .detail = fault.why()};
    for (const auto generations = m_generations.list(); const Generation &generation : generations) {
        if (const auto content = readRegistryFile(generation.path)) {
            m_registrations = *content;
            warning.restoredFrom = generation.name();
            break;
        }
    }

    if (fault.code == ErrorCode::InvalidJson) {
        m_pendingQuarantine = StoredFormat::quarantinePath(m_path, m_clock().wall);
        warning.kind = WarningKind::Corrupt;
        warning.quarantinedAs = QFileInfo(*m_pendingQuarantine).fileName();
    } else if (fault.code == ErrorCode::NotFound) {
        m_pendingQuarantine = StoredFormat::quarantinePath(m_path, m_clock().wall);
        warning.kind = WarningKind::Missing;
    } else {
        m_untouchable = Error::of(ErrorCode::StorageFailed, fault.why().followedBy(causes::startAgain()));
        warning.kind = WarningKind::Unreadable;
    }
    m_warnings.raise(warning);
    std::ignore = finishRecovery();
}

// In this order, a crash at any point repeats the recovery rather than hiding it.
Result<> RegistryStore::finishRecovery()
{
    if (!m_pendingQuarantine)
        return {};
    if (auto warned = m_warnings.flush(); !warned)
        return warned;
    if (QFileInfo::exists(m_path)) {
        if (auto moved = Files::move(m_path, Files::unusedPath(*m_pendingQuarantine)); !moved)
            return moved;
    }
    if (auto restored = Files::replace(m_path, serializeRegistry(m_registrations)); !restored)
        return restored;
    m_pendingQuarantine.reset();
    saveGenerationIfNew();
    return {};
}

void RegistryStore::saveGenerationIfNew()
{
    if (!m_generations.endsWith(m_registrations))
        saveGeneration();
}

void RegistryStore::saveGeneration()
{
    if (const auto saved = m_generations.add(m_registrations, m_clock())) {
        m_warnings.clear(WarningKind::GenerationFailed);
    } else {
        m_warnings.raise({.kind = WarningKind::GenerationFailed,
                          .file = QFileInfo(m_path).fileName(),
                          .detail = saved.error().why()});
    }
    std::ignore = m_warnings.flush();
}

} // namespace mimamori
