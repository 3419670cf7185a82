#include "model/offers.h"

#include "model/actiontexts.h"
#include "model/brainview.h"
#include "model/modelsview.h"
#include "model/phrases.h"
#include "model/texts.h"
#include "protocol/text.h"

namespace mimamori {

namespace {

constexpr qsizetype mostChoices = 50;

ActionKind switchFor(const Overview &overview)
{
    const ServiceStatus &service = overview.service;
    const bool isUp = service.state == ServiceState::Running || service.state == ServiceState::Stopping;
    // With its manager out of reach, a Brain that answers is still not one to start.
    const bool answers = service.state == ServiceState::Unavailable && overview.status;
    return isUp || answers || service.retrying ? ActionKind::StopBrain : ActionKind::StartBrain;
}

} // namespace

Offers::Offers()
    : m_blockedReason(Phrases::awaitConnection())
{ }

Offers::Offers(const Scene &scene)
    : m_switch(switchFor(scene.overview))
    , m_switchObstacle(BrainView::switchObstacle(scene.overview))
{
    if (scene.isStale)
        m_blockedReason = Phrases::awaitConnection();
    else if (!scene.overview.canOperate)
        m_blockedReason = tr("This needs the admin token.");

    if (!scene.status())
        return;
    const Status &status = *scene.status();
    const QList<AgentHealth> failing = status.failingAgents();
    if (const AgentHealth *usual = status.answers.agent();
        usual && !status.brain.monitorOnly && !status.brain.halt && status.brain.state == BrainState::Running)
        m_tested = usual->isFailing() || failing.isEmpty() ? *usual : failing.constFirst();
    for (const TargetStatus &target : scene.status()->targets) {
        if (target.displayState == DisplayState::NotRunning
            || target.displayState == DisplayState::NotResponding)
            m_downByKind[target.key.uiKind].append({target.key, target.hostName});
    }
}

Offer Offers::switchBrain() const
{
    Offer offer = make({m_switch});
    offer.isPrimary = m_switch == ActionKind::StartBrain;
    if (offer.blockedReason.isEmpty())
        offer.blockedReason = m_switchObstacle;
    return offer;
}

std::optional<Offer> Offers::test() const
{
    if (!m_tested)
        return std::nullopt;
    Offer offer = make({.kind = ActionKind::Test, .name = m_tested->name}, m_tested->name);
    if (!m_tested->isDefault())
        offer.label = offer.name;
    if (offer.blockedReason.isEmpty() && m_tested->test && !m_tested->test->endedAt)
        offer.blockedReason = tr("A test is under way.");
    return offer;
}

Offer Offers::acknowledge(const Warning &warning) const
{
    return make({.kind = ActionKind::Acknowledge, .warningId = warning.id});
}

std::optional<Offer> Offers::unload(const ModelStatus &model) const
{
    if (!model.loaded)
        return std::nullopt;
    Offer offer = make({.kind = ActionKind::UnloadModel, .model = model.name, .provider = model.provider},
                       ModelsView::label(model));
    if (offer.blockedReason.isEmpty() && model.unloading)
        offer.blockedReason = tr("It is being unloaded. An answer in progress completes first.");
    return offer;
}

QList<Offer> Offers::forRow(const UiRow &row) const
{
    if (row.isChild())
        return {};
    if (row.target)
        return {make({.kind = ActionKind::Unregister, .key = row.key()}, row.label())};

    Offer registration = make({.kind = ActionKind::Register, .key = row.key()}, row.label());
    registration.isPrimary = true;
    const QList<Registration> replaceable = replaceableBy(row.key(), row.hostName()).mid(0, mostChoices);
    if (replaceable.isEmpty())
        return {registration};

    Offer replacement = make({ActionKind::Replace}, row.label());
    replacement.choiceTitle = tr("Target to replace");
    replacement.choices.clear();
    for (const auto &[key, hostName, registeredAt] : replaceable) {
        replacement.choices.append(
            {escapeControls(u"%1 (%2)"_s.arg(uiLabel(key, hostName), hostLabel(key, {}))),
             {.kind = ActionKind::Replace, .key = row.key(), .replaced = key}});
    }
    return {replacement, registration};
}

QList<Offer> Offers::allFor(const UiRow &row) const
{
    QList<Offer> exits;
    for (const ProcessStatus &process : row.processes()) {
        if (const auto offer = requestExit(process))
            exits << *offer;
    }
    return row.target ? exits + forRow(row) : forRow(row) + exits;
}

std::optional<Offer> Offers::requestExit(const ProcessStatus &process) const
{
    if (!process.isAlive())
        return std::nullopt;
    return make({.kind = ActionKind::RequestExit, .processId = process.id}, Texts::shortId(process.id));
}

Offer Offers::addDevice(bool isDoorOpen) const
{
    Offer offer = make({ActionKind::OpenPairing});
    offer.isPrimary = !isDoorOpen;
    if (isDoorOpen)
        offer.name = offer.label = tr("Allow more time");
    return offer;
}

Offer Offers::allow(const WaitingDevice &device) const
{
    Offer offer =
        make({.kind = ActionKind::AllowDevice, .code = device.code, .roles = device.roles}, device.name);
    offer.isPrimary = true;
    return offer;
}

Offer Offers::refuse(const WaitingDevice &device) const
{
    Offer offer = make({.kind = ActionKind::RevokeDevice, .deviceId = device.id});
    offer.label = tr("Refuse");
    offer.name = tr("Refuse %1").arg(escapeControls(device.name));
    // A newcomer has nothing to lose, but one from a backup has its conversations.
    offer.question = device.expiresAt ? QString() : tr("Refuse this device?");
    return offer;
}

Offer Offers::remove(const JoinedDevice &device, bool isThisDevice) const
{
    Offer offer = make({.kind = ActionKind::RevokeDevice, .deviceId = device.id}, device.name);
    if (isThisDevice) {
        offer.question = tr("Remove the device that you are using?");
        offer.advice =
            tr("This dashboard will be signed out at once. To come back, it needs a token, or must "
               "be allowed again from another dashboard.");
    }
    return offer;
}

// A UI that has moved keeps its target id, and a reinstalled host keeps its name.
QList<Registration> Offers::replaceableBy(const TargetKey &key, const QString &hostName) const
{
    QList<Registration> targets = m_downByKind.value(key.uiKind);
    std::ranges::stable_sort(targets, {}, [&](const Registration &target) {
        return std::pair(target.key.targetId != key.targetId, target.hostName != hostName);
    });
    return targets;
}

Offer Offers::make(const Action &action, const QString &subject) const
{
    const ActionTexts texts = ActionTexts::of(action.kind);
    const QStringList values{escapeControls(subject)};
    return {.choices = {{.action = action}},
            .label = texts.label,
            .name = texts.name.isEmpty() ? texts.label : fillIn(texts.name, values),
            .question = fillIn(texts.question, values),
            .advice = texts.advice,
            .blockedReason = m_blockedReason};
}

} // namespace mimamori
