#pragma once

#include "protocol/literals.h"

#include <QProcessEnvironment>

namespace mimamori {

inline constexpr QLatin1StringView homeVariable = "MIMAMORI_HOME"_L1;

/// Where an installation keeps its files.
struct HomePaths
{
    QString configFolder;
    QString stateFolder;

    /// MIMAMORI_HOME, or else the platform's usual folders.
    [[nodiscard]] static HomePaths fromEnvironment(const QProcessEnvironment &environment);
    [[nodiscard]] static HomePaths inFolder(const QString &folder);

    [[nodiscard]] QString config() const { return configFolder + "/config.toml"_L1; }
    [[nodiscard]] QString tokens() const { return configFolder + "/tokens"_L1; }
    [[nodiscard]] QString registry() const { return stateFolder + "/registry.json"_L1; }
    [[nodiscard]] QString generations() const { return stateFolder + "/generations"_L1; }
    [[nodiscard]] QString warnings() const { return stateFolder + "/warnings.json"_L1; }
    [[nodiscard]] QString audit() const { return stateFolder + "/audit.jsonl"_L1; }
    [[nodiscard]] QString devices() const { return stateFolder + "/devices.json"_L1; }
    [[nodiscard]] QString gpuReservation() const { return stateFolder + "/gpu.json"_L1; }
    [[nodiscard]] QString sessions() const { return stateFolder + "/sessions"_L1; }
    [[nodiscard]] QString notes() const { return stateFolder + "/notes.jsonl"_L1; }
    /// Version 1 of the history, until the Brain has migrated it.
    [[nodiscard]] QString formerHistory() const { return stateFolder + "/history.sqlite"_L1; }
    /// Exists while a backup is being put back.
    [[nodiscard]] QString restoring() const { return stateFolder + "/RESTORING"_L1; }
    [[nodiscard]] QString halt() const { return stateFolder + "/HALT"_L1; }
    [[nodiscard]] QString events() const { return stateFolder + "/events"_L1; }
    [[nodiscard]] QString logs() const { return stateFolder + "/logs"_L1; }

private:
    [[nodiscard]] static HomePaths platformDefault(const QProcessEnvironment &environment);
};

} // namespace mimamori
