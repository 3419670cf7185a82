#pragma once

#include "protocol/result.h"

#include <QProcessEnvironment>

namespace mimamori {

/// Whether the dashboard starts, in the tray, when the user logs in.
class Autostart
{
public:
    explicit Autostart(const QProcessEnvironment &environment)
        : m_environment(environment)
    { }

    [[nodiscard]] bool isEnabled() const;
    Result<> setEnabled(bool isEnabled) const;

private:
    QProcessEnvironment m_environment;
};

} // namespace mimamori
