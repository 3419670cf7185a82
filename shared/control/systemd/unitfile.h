#pragma once

#include "control/systemd/systemdbus.h"
#include "platform/homepaths.h"

namespace mimamori {

/// A unit as "mimamori service install" writes it.
struct UnitDefinition
{
    enum class Kind { Server, Ui };

    Kind kind = Kind::Server;
    QString name;
    QString description;
    QStringList command;
    QStringList variables; ///< NAME=VALUE
    Duration stopTimeout{};
    QString workingFolder; ///< Of a UI.
    QString outputFile;    ///< Of a UI.

    [[nodiscard]] QByteArray text() const;
};

/// A unit that the operator has put in place or enabled. One that a package merely ships does not count.
class InstalledUnit
{
public:
    /// Reads files only, so that the answer is the same while systemd cannot be asked.
    [[nodiscard]] static std::optional<InstalledUnit> find(const QString &unit, UnitScope scope,
                                                           const QProcessEnvironment &environment);

    [[nodiscard]] const QString &path() const { return m_path; }
    [[nodiscard]] bool isGenerated() const;
    /// By its --home or MIMAMORI_HOME. With neither, it serves the usual folders of the user that it runs as.
    [[nodiscard]] bool serves(const HomePaths &paths, const QProcessEnvironment &environment) const;

private:
    [[nodiscard]] QStringList wordsOf(QLatin1StringView key) const;

    UnitScope m_scope = UnitScope::User;
    QString m_path;
    QString m_text; ///< With its drop-ins.
};

/// "mimamori-brain" is "mimamori-brain.service".
[[nodiscard]] QString unitName(const QString &service);
[[nodiscard]] bool isValidUnitName(const QString &unit);
[[nodiscard]] QString userUnitFolder(const QProcessEnvironment &environment);

} // namespace mimamori
