#include "actions/controlactions.h"

#include "storage/logging.h"

namespace mimamori {
namespace {

Q_LOGGING_CATEGORY(lcControl, "mimamori.control", QtInfoMsg)

constexpr Duration timeToNoticeHangUp = 100ms;

Error haltedMeanwhile()
{
    return {ErrorCode::Halted, u"The Brain was halted again meanwhile, and stays so."_s};
}

} // namespace

ControlActions::ControlActions(Assistant &assistant, KillSwitch &killSwitch)
    : m_assistant(assistant)
    , m_killSwitch(killSwitch)
{
    connect(&killSwitch, &KillSwitch::changed, this, [this] { m_haltCount += m_killSwitch.level() ? 1 : 0; });
}

void ControlActions::reloadOnSignal()
{
    reloadNow([](const Result<> &reloaded) {
        if (!reloaded)
            qCWarning(lcControl) << LogLine("reload_refused").with("cause", reloaded.error().message);
    });
}

void ControlActions::readSetup(const Callback<AssistantSetup> &done)
{
    m_disk.post([this] { return m_assistant.readSetup(); }, done);
}

void ControlActions::reloadNow(const Callback<> &done)
{
    readSetup([this, done](const Result<AssistantSetup> &setup) {
        if (!setup)
            return done(setup.error());
        m_assistant.reload(*setup);
        qCInfo(lcControl) << LogLine("reloaded");
        done({});
    });
}

void ControlActions::planReload(const ActionRequest &, const Callback<ActionPlan> &done)
{
    readSetup([this, done](const Result<AssistantSetup> &setup) {
        if (!setup)
            return done(setup.error());
        // Read again, so that older settings never replace those of a reload that has come between.
        ActionPlan plan{.takeEffect = std::bind_front(&ControlActions::reloadNow, this)};
        if (!setup->isLike(m_assistant.setup()))
            plan.effects.append({ActionKind::Reload});
        done(plan);
    });
}

void ControlActions::planHalt(const ActionRequest &request, const Callback<ActionPlan> &done)
{
    ActionPlan plan{.takeEffect = std::bind_front(&ControlActions::throwSwitch, this, request)};
    if (m_killSwitch.level() != request.action.level)
        plan.effects.append({ActionKind::Halt, wireName(request.action.level)});
    // From now on, no resume that was planned earlier may take effect.
    m_haltCount += request.action.dryRun ? 0 : 1;
    done(plan);
}

void ControlActions::throwSwitch(const ActionRequest &request, const Callback<> &done)
{
    const HaltLevel level = request.action.level;
    const auto recorded = [done] { done({}); };
    m_killSwitch.refresh();
    if (m_killSwitch.level() <= level)
        return m_killSwitch.halt(level, recorded);

    // A request that a frozen Brain finds on waking must not weaken a halt that came after it.
    QTimer::singleShot(timeToNoticeHangUp, this, [=, this, haltCount = m_haltCount] {
        if (request.isCallerThere() && haltCount == m_haltCount)
            m_killSwitch.halt(level, recorded);
        else
            done(haltedMeanwhile());
    });
}

void ControlActions::planResume(const ActionRequest &, const Callback<ActionPlan> &done)
{
    ActionPlan plan{.takeEffect = [this, haltCount = m_haltCount](const Callback<> &resumed) {
        haltCount == m_haltCount ? m_killSwitch.resume(resumed) : resumed(haltedMeanwhile());
    }};
    if (m_killSwitch.level())
        plan.effects.append({ActionKind::Resume});
    done(plan);
}

void ControlActions::planTest(const ActionRequest &request, const Callback<ActionPlan> &done)
{
    const QString agent = request.action.subject();
    const auto isDue = m_assistant.checkTest(agent);
    if (!isDue || !*isDue)
        return done(isDue ? Result(ActionPlan()) : isDue.error());
    done(ActionPlan{{{ActionKind::Test, agent}},
                    [this, agent](const Callback<> &taken) { taken(m_assistant.test(agent)); }});
}

} // namespace mimamori
