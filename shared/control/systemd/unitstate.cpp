#include "control/systemd/unitstate.h"

#include "protocol/causes/services.h"
#include "server/servicenotifier.h"

#include <csignal>

namespace mimamori {
namespace {

constexpr int cannotExecuteStatus = 203;

std::optional<int> exitCodeOf(const QVariantMap &properties)
{
    if (properties.value(u"ExecMainCode"_s).toInt() != CLD_EXITED)
        return std::nullopt;
    return properties.value(u"ExecMainStatus"_s).toInt();
}

bool lastStartSucceeded(const QVariantMap &properties)
{
    const quint64 becameActive = properties.value(u"ActiveEnterTimestampMonotonic"_s).toULongLong();
    return becameActive != 0
           && becameActive >= properties.value(u"ExecMainStartTimestampMonotonic"_s).toULongLong();
}

} // namespace

UnitState UnitState::of(const QVariantMap &properties, const Cause &recorded)
{
    const QString active = properties.value(u"ActiveState"_s).toString();
    // Until its job has begun, a unit still shows the state that it is about to leave.
    const bool hasJob = properties.value(u"Job"_s).toUInt() != 0;
    const bool hasRestarted = properties.value(u"NRestarts"_s).toUInt() != 0;
    const bool awaitsRestart = properties.value(u"SubState"_s).toString().contains("auto-restart"_L1);

    if (active == "deactivating"_L1)
        return {{ServiceState::Stopping}};
    if (active == "active"_L1 || active == "reloading"_L1 || active == "refreshing"_L1)
        return {{hasJob && active == "active"_L1 ? ServiceState::Stopping : ServiceState::Running}};
    if (hasJob || active == "activating"_L1) {
        const bool isRetrying = hasRestarted || (awaitsRestart && !hasJob);
        return isRetrying ? failed(properties, true, recorded) : UnitState{{ServiceState::Starting}};
    }
    if (properties.value(u"LoadState"_s).toString() != "loaded"_L1)
        return {notLoaded(properties)};
    if (active == "failed"_L1)
        return failed(properties, awaitsRestart, recorded);
    if (active == "inactive"_L1)
        return {{ServiceState::Stopped}};
    return {{.state = ServiceState::Unavailable, .detail = causes::unitStateUnknown(active)}};
}

ServiceStatus UnitState::notLoaded(const QVariantMap &properties)
{
    const QString unit = properties.value(u"Id"_s).toString();
    const QString load = properties.value(u"LoadState"_s).toString();
    const Cause detail = load == "not-found"_L1 ? causes::unitMissing(unit)
                         : load == "masked"_L1  ? causes::unitMasked(unit)
                                                : causes::unitUnloadable(unit);
    return {.state = ServiceState::NotInstalled, .detail = detail};
}

UnitState UnitState::failed(const QVariantMap &properties, bool isRetrying, const Cause &recorded)
{
    Cause detail = causeOf(properties, recorded);
    if (const int restarts = properties.value(u"NRestarts"_s).toInt(); restarts > 0)
        detail = detail.followedBy(causes::restartsSoFar(restarts));
    if (isRetrying)
        detail = detail.followedBy(causes::systemdRetries());
    return {{.state = ServiceState::Failed,
             .detail = detail,
             .crashed = lastStartSucceeded(properties),
             .exitCode = exitCodeOf(properties)},
            isRetrying};
}

Cause UnitState::causeOf(const QVariantMap &properties, const Cause &recorded)
{
    const QString result = properties.value(u"Result"_s).toString();
    const int status = properties.value(u"ExecMainStatus"_s).toInt();
    // A new try has erased how the last one ended.
    if (result == "success"_L1)
        return {};
    if (result == "watchdog"_L1)
        return causes::endedByWatchdog();
    if (result == "timeout"_L1)
        return lastStartSucceeded(properties) ? causes::stopTimedOut() : causes::startTimedOut();
    if (result == "oom-kill"_L1)
        return causes::killedForMemory();
    if (result == "signal"_L1 || result == "core-dump"_L1)
        return causes::endedBySignal(status);
    if (const QString own = properties.value(u"StatusText"_s).toString(); !own.isEmpty())
        return own == ServiceNotifier::statusText(recorded.english()) ? recorded : own;
    if (result == "start-limit-hit"_L1)
        return causes::startLimitHit();
    if (exitCodeOf(properties) == cannotExecuteStatus)
        return causes::cannotExecute();
    return causes::endedWithoutCause(result);
}

} // namespace mimamori
