#pragma once

#include <QCoreApplication>

#include <optional>

namespace mimamori {

/// Why a command does not start. The system's own reason misleads: it is "No such file" for a script that is
/// plainly there, if its interpreter is not.
class StartFault
{
    Q_DECLARE_TR_FUNCTIONS(StartFault)

public:
    /// For a start that has failed: the cause and the remedy, or else the system's reason.
    [[nodiscard]] static QString describe(const QString &program, const QString &systemReason);
    /// What spoils a script's "#!" line. Such a script may well start, but not as it was meant to.
    [[nodiscard]] static std::optional<QString> inFirstLineOf(const QString &program);

private:
    /// What only this system has.
    [[nodiscard]] static std::optional<QString> inFileOf(const QString &program);
};

} // namespace mimamori
