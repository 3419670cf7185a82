#include "control/systemd/systemdservice.h"

#include "control/systemd/unitstate.h"

namespace mimamori {
namespace {

constexpr Duration lookInterval = 10s;
constexpr Duration lookIntervalWhileUnavailable = 1s;

} // namespace

SystemdService::SystemdService(UnitScope scope, QString unit, const QProcessEnvironment &environment)
    : m_scope(scope)
    , m_unit(std::move(unit))
    , m_brainRecord(ServerFiles(ServerKind::Brain, HomePaths::fromEnvironment(environment)).record)
    , m_bus(scope, environment)
{
    m_nextLook.setSingleShot(true);
    connect(&m_nextLook, &QTimer::timeout, this, &SystemdService::lookForChange);
    connect(&m_bus, &SystemdBus::unitChanged, this, &SystemdService::lookForChange);
    connect(&m_bus, &SystemdBus::connected, this, [this] {
        if (m_isWatching)
            m_bus.subscribe(m_unit);
    });
}

void SystemdService::readStatus(const StatusCallback &done)
{
    m_bus.readUnit(m_unit, [this, done](const Result<QVariantMap> &properties) {
        UnitState unit =
            properties ? UnitState::of(*properties, recordedCause())
                       : UnitState{{.state = ServiceState::Unavailable, .detail = properties.error().why()}};
        const bool isUser = m_scope == UnitScope::User;
        unit.status.backend = wireName(isUser ? ServiceBackend::SystemdUser : ServiceBackend::SystemdSystem);
        unit.status.log = (isUser ? "journalctl --user-unit "_L1 : "journalctl --unit "_L1) + m_unit;
        m_isRetrying = unit.status.retrying = unit.isRetrying;
        // After every read, or a state that only one reader saw would never be taken back.
        announce(unit.status);
        done(unit.status);
    });
}

void SystemdService::start(const Callback<> &done)
{
    // A plain start would wait for the time of the next retry.
    m_isRetrying ? restart(done) : request(u"StartUnit"_s, done);
}

void SystemdService::setWatching(bool isWatching)
{
    m_isWatching = isWatching;
    m_announced = {};
    m_nextLook.stop();
    lookForChange();
}

void SystemdService::request(const QString &method, const Callback<> &done)
{
    // The reset lifts the start limit and zeroes the count of restarts, which tells this job from a retry.
    // It fails for a unit that is not loaded, which has neither.
    m_bus.callManager(u"ResetFailedUnit"_s, {m_unit}, [this, method, done](const Result<> &) {
        m_bus.callManager(method, {m_unit, u"replace"_s}, done);
    });
}

Cause SystemdService::recordedCause() const
{
    const auto record = ServiceRecord::read(m_brainRecord);
    return record && *record ? (*record)->cause : Cause();
}

void SystemdService::lookForChange()
{
    m_mustLookAgain = m_isLooking;
    if (!m_isWatching || m_isLooking)
        return;
    m_isLooking = true;
    readStatus([this](const ServiceStatus &) {
        m_isLooking = false;
        if (m_mustLookAgain)
            lookForChange();
    });
}

void SystemdService::announce(const ServiceStatus &status)
{
    if (!m_isWatching)
        return;
    const bool isAvailable = status.state != ServiceState::Unavailable;
    m_nextLook.start(isAvailable ? lookInterval : lookIntervalWhileUnavailable);
    if (isAvailable && m_announced.state == ServiceState::Unavailable)
        m_bus.subscribe(m_unit);
    if (std::exchange(m_announced, status) != status)
        Q_EMIT changed();
}

} // namespace mimamori
