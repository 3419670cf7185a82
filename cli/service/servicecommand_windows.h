#pragma once

#include "service/servicecommand.h"

namespace mimamori {

/// The Brain and the web view, as Windows services.
Result<> changeServerServices(const Invocation &invocation, const Settings &settings,
                              const ServiceRequest &request);
/// A UI needs its user's desktop and sound, which no service has. It is started at login instead.
Result<> changeLoginUi(const Invocation &invocation, const ServiceRequest &request);

/// The path of another of the project's programs, or an error if it is missing.
[[nodiscard]] Result<QString> findCompanion(const QString &program);
/// What starts by itself has none of this terminal's variables, and reads its token from the home.
[[nodiscard]] Result<> checkTokenIsInHome(const Invocation &invocation, Role role);

} // namespace mimamori
