#include "control/systemd/unitstate.h"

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

UnitState UnitState::of(const QVariantMap &properties)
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
        return isRetrying ? failed(properties, true) : UnitState{{ServiceState::Starting}};
    }
    if (properties.value(u"LoadState"_s).toString() != "loaded"_L1)
        return {notLoaded(properties)};
    if (active == "failed"_L1)
        return failed(properties, awaitsRestart);
    if (active == "inactive"_L1)
        return {{ServiceState::Stopped}};
    return {{.state = ServiceState::Unavailable,
             .detail = tr("systemd reports the unknown state \"%1\".").arg(active)}};
}

ServiceStatus UnitState::notLoaded(const QVariantMap &properties)
{
    const QString unit = properties.value(u"Id"_s).toString();
    const QString load = properties.value(u"LoadState"_s).toString();
    const QString detail =
        load == "not-found"_L1
            ? tr("systemd has no unit %1. Install it with \"mimamori service install\".").arg(unit)
        : load == "masked"_L1
            ? tr("The unit %1 is masked. Free it with systemctl's \"unmask\".").arg(unit)
            : tr("systemd cannot load the unit %1. systemctl's \"status\" names the faulty line.").arg(unit);
    return {.state = ServiceState::NotInstalled, .detail = detail};
}

UnitState UnitState::failed(const QVariantMap &properties, bool isRetrying)
{
    QStringList sentences{causeOf(properties)};
    if (const int restarts = properties.value(u"NRestarts"_s).toInt(); restarts > 0)
        sentences << tr("Automatic restarts so far: %1.").arg(restarts);
    if (isRetrying)
        sentences << tr("systemd is trying again.");
    return {{.state = ServiceState::Failed,
             .detail = sentences.join(u' ').trimmed(),
             .crashed = lastStartSucceeded(properties),
             .exitCode = exitCodeOf(properties)},
            isRetrying};
}

QString UnitState::causeOf(const QVariantMap &properties)
{
    const QString result = properties.value(u"Result"_s).toString();
    const int status = properties.value(u"ExecMainStatus"_s).toInt();
    // A new try has erased how the last one ended.
    if (result == "success"_L1)
        return {};
    if (result == "watchdog"_L1)
        return tr("It stopped responding, and systemd's watchdog ended it.");
    if (result == "timeout"_L1)
        return lastStartSucceeded(properties) ? tr("It did not stop in time, and was killed.")
                                              : tr("It did not become ready in time.");
    if (result == "oom-kill"_L1)
        return tr("It was killed because memory ran out.");
    if (result == "signal"_L1 || result == "core-dump"_L1)
        return tr("It was ended by signal %1.").arg(status);
    if (QString own = properties.value(u"StatusText"_s).toString(); !own.isEmpty())
        return own;
    if (result == "start-limit-hit"_L1)
        return tr("It was started too often in a short time.");
    if (exitCodeOf(properties) == cannotExecuteStatus)
        return tr("Its program cannot be run. If it has moved, run \"mimamori service install\" again.");
    return tr("It ended without giving a cause; systemd's verdict is \"%1\".").arg(result);
}

} // namespace mimamori
