#pragma once

#include <QString>

namespace mimamori {

[[nodiscard]] QString buildVersion();
/// Empty if the source was no git checkout; it ends in "-dirty" if the checkout had changes.
[[nodiscard]] QString buildCommit();

[[nodiscard]] inline QString describeBuild()
{
    return buildCommit().isEmpty() ? buildVersion()
                                   : buildVersion() + QLatin1StringView(" (") + buildCommit() + u')';
}

} // namespace mimamori
