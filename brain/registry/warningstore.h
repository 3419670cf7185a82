#pragma once

#include "platform/clock.h"
#include "protocol/status.h"

namespace mimamori {

/// The warnings that await the operator, and warnings.json. A warning that cannot be stored is still shown.
class WarningStore
{
public:
    /// A damaged file is set aside, and becomes a warning itself.
    WarningStore(QString path, Clock clock);

    [[nodiscard]] const QList<Warning> &warnings() const { return m_warnings; }

    /// In memory, until flush(). It gets its id and time here. A fault that lasts is warned of only once.
    void raise(Warning warning);
    void clear(WarningKind kind);
    /// Succeeds when the disk holds every warning.
    Result<> flush();

    [[nodiscard]] Result<> checkWritable() const;
    /// Changes memory only if the disk took the change.
    Result<> acknowledge(const QString &id);

private:
    void load();
    Result<> store(const QList<Warning> &warnings);

    QString m_path;
    Clock m_clock;
    QList<Warning> m_warnings;
    bool m_isStored = true;
    std::optional<Error> m_untouchable; ///< Why the file must be left as it is.
    std::optional<std::pair<QString, QByteArray>> m_damageToKeep;
};

} // namespace mimamori
