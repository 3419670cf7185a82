#include "registry/warningstore.h"

#include "platform/files.h"
#include "protocol/causes/files.h"
#include "registry/warningsformat.h"
#include "storage/logging.h"
#include "storage/storedformat.h"

#include <QFileInfo>

namespace mimamori {
namespace {

Q_LOGGING_CATEGORY(lcRegistry, "mimamori.registry", QtInfoMsg)

} // namespace

WarningStore::WarningStore(QString path, Clock clock)
    : m_path(std::move(path))
    , m_clock(std::move(clock))
{
    load();
}

void WarningStore::raise(Warning warning)
{
    qCWarning(lcRegistry) << LogLine("warning")
                                 .with("kind", wireName(warning.kind))
                                 .with("restored_from", warning.restoredFrom)
                                 .with("quarantined_as", warning.quarantinedAs)
                                 .with("cause", warning.detail.english());
    const bool lasts =
        warning.kind == WarningKind::Unreadable || warning.kind == WarningKind::GenerationFailed;
    const auto earlier = std::ranges::find_if(m_warnings, [&](const Warning &other) {
        return other.kind == warning.kind && other.file == warning.file;
    });
    if (lasts && earlier != m_warnings.end()) {
        warning.id = earlier->id;
        warning.occurredAt = earlier->occurredAt;
        *earlier = warning;
    } else {
        warning.id = toString(QUuid::createUuid());
        warning.occurredAt = m_clock().wall;
        m_warnings.append(warning);
    }
    m_isStored = false;
}

void WarningStore::clear(WarningKind kind)
{
    if (m_warnings.removeIf([kind](const Warning &warning) { return warning.kind == kind; }) > 0)
        m_isStored = false;
}

Result<> WarningStore::flush()
{
    return m_isStored ? Result<>() : store(m_warnings);
}

Result<> WarningStore::checkWritable() const
{
    return m_untouchable ? Result<>(*m_untouchable) : Result<>();
}

Result<> WarningStore::acknowledge(const QString &id)
{
    QList<Warning> remaining = m_warnings;
    remaining.removeIf([&](const Warning &warning) { return warning.id == id; });
    return store(remaining);
}

void WarningStore::load()
{
    const auto content = Files::read(m_path);
    if (content && !*content)
        return;
    const auto stored = content ? parseWarnings(**content, m_path) : content.error();
    if (stored) {
        m_warnings = *stored;
        return;
    }

    Warning warning{.file = QFileInfo(m_path).fileName(), .detail = stored.error().why()};
    if (stored.error().code == ErrorCode::InvalidJson) {
        m_damageToKeep = {StoredFormat::quarantinePath(m_path, m_clock().wall), **content};
        warning.kind = WarningKind::Corrupt;
        warning.quarantinedAs = QFileInfo(m_damageToKeep->first).fileName();
    } else {
        m_untouchable = Error::of(ErrorCode::StorageFailed, warning.detail.followedBy(causes::startAgain()));
        warning.kind = WarningKind::Unreadable;
    }
    raise(warning);
}

Result<> WarningStore::store(const QList<Warning> &warnings)
{
    if (m_untouchable)
        return *m_untouchable;
    // A copy, not a move: a crash before the next step must find the damage again.
    if (m_damageToKeep) {
        if (auto kept = Files::replace(m_damageToKeep->first, m_damageToKeep->second); !kept)
            return kept;
        m_damageToKeep.reset();
    }
    if (auto written = Files::replace(m_path, serializeWarnings(warnings)); !written)
        return written;
    m_warnings = warnings;
    m_isStored = true;
    return {};
}

} // namespace mimamori
