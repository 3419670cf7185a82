#include "model/offers.h"

#include "model/actiontexts.h"
#include "model/brainview.h"
#include "model/modelsview.h"
#include "model/phrases.h"
#include "model/texts.h"
#include "model/uilist.h"
#include "protocol/text.h"

#include <QSet>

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

const ProcessStatus *findProcess(const Status &status, const QUuid &id)
{
    const auto findIn = [&](const QList<ProcessStatus> &processes) {
        const auto found = std::ranges::find(processes, id, &ProcessStatus::id);
        return found == processes.end() ? nullptr : &*found;
    };
    for (const TargetStatus &target : status.targets) {
        if (const ProcessStatus *found = findIn(target.processes))
            return found;
    }
    return findIn(status.unregistered);
}

bool isRunning(const Status &status, const TargetKey &key)
{
    const auto target = std::ranges::find(status.targets, key, &TargetStatus::key);
    return target != status.targets.end() && target->displayState == DisplayState::Running;
}

/// All that are installed, but the one that the Brain alone has now.
QStringList otherModelsIn(const Overview &overview)
{
    QStringList names = overview.installedModels;
    const AgentHealth *usual = overview.status ? overview.status->answers.agent() : nullptr;
    if (usual && !usual->model.isEmpty())
        names.removeIf(
            [&](const QString &name) { return name == usual->model || name == usual->model + ":latest"_L1; });
    return names;
}

} // namespace

Offers::Offers()
    : m_blockedReason(Phrases::awaitConnection())
{ }

Offers::Offers(const Scene &scene)
    : m_switch(switchFor(scene.overview))
    , m_switchObstacle(BrainView::switchObstacle(scene.overview))
    , m_now(scene.now)
    , m_isGpuReserved(scene.overview.gpuReservation)
    , m_isResting(scene.status() && GpuReservation::behind(scene.status()->obstacle()))
    , m_otherModels(otherModelsIn(scene.overview))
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
    if (!m_tested || m_isResting)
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
    if (model.sizeVram == 0) {
        offer.label = tr("Unload", "from the computer's own memory");
        offer.name =
            tr("Unload %1", "from the computer's own memory").arg(escapeControls(ModelsView::label(model)));
    }
    if (offer.blockedReason.isEmpty() && model.unloading)
        offer.blockedReason = tr("It is being unloaded. An answer in progress completes first.");
    return offer;
}

Offer Offers::reserveGpu() const
{
    Offer offer = make({ActionKind::ReserveGpu});
    offer.choiceTitle = tr("For how long");
    offer.choices = {{tr("For an hour"), {.kind = ActionKind::ReserveGpu, .length = 1h}},
                     {tr("For two hours"), {.kind = ActionKind::ReserveGpu, .length = 2h}},
                     {tr("Until further notice"), {ActionKind::ReserveGpu}}};
    return offer;
}

std::optional<Offer> Offers::releaseGpu() const
{
    return m_isGpuReserved ? std::optional(make({ActionKind::ReleaseGpu})) : std::nullopt;
}

std::optional<Offer> Offers::useModel() const
{
    if (m_otherModels.isEmpty())
        return std::nullopt;
    Offer offer = make({ActionKind::UseModel});
    offer.isHarmless = true;
    offer.choiceTitle = tr("Model");
    offer.choices.clear();
    for (const QString &name : m_otherModels)
        offer.choices.append({escapeControls(name), {.kind = ActionKind::UseModel, .model = name}});
    return offer;
}

Offer Offers::unregister(const UiRow &row) const
{
    Offer offer = make({.kind = ActionKind::Unregister, .key = row.key()}, row.label());
    if (row.state() != DisplayState::Running) {
        offer.lapse = [key = row.key(), label = escapeControls(row.label())](const Status &status) {
            return isRunning(status, key) ? tr("%1 is running again.").arg(label) : QString();
        };
    }
    return offer;
}

QList<Offer> Offers::forRow(const UiRow &row) const
{
    if (row.isChild())
        return {};
    if (row.target)
        return {unregister(row)};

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
    replacement.lapse = [replaceable](const Status &status) {
        for (const Registration &target : replaceable) {
            if (isRunning(status, target.key))
                return tr("%1 is running again.").arg(escapeControls(uiLabel(target.key, target.hostName)));
        }
        return QString();
    };
    return {replacement, registration};
}

QList<Offer> Offers::allFor(const UiRow &row) const
{
    QList<Offer> exits;
    for (const auto children = UiList::childrenOf(row); const UiRow &child : children) {
        if (const auto offer = requestExit(*child.process))
            exits << *offer;
    }
    return row.target ? exits + forRow(row) : forRow(row) + exits;
}

std::optional<Offer> Offers::requestExit(const ProcessStatus &process) const
{
    if (!process.isAlive())
        return std::nullopt;
    QStringList marks{Texts::commit(process.labels.commit), UiRow{.process = &process}.age().at(m_now)};
    marks.removeAll(QString());
    const QString id = Texts::shortId(process.id);
    Offer offer = make({.kind = ActionKind::RequestExit, .processId = process.id},
                       marks.isEmpty() ? id : tr("%1 (%2)").arg(id, marks.join(u" · "_s)));
    if (process.duplicate) {
        offer.lapse = [id = process.id](const Status &status) {
            const ProcessStatus *now = findProcess(status, id);
            return now && !now->duplicate
                       ? tr("It is no duplicate any more: the other process has gone. Without "
                            "this one, the UI will not be running.")
                       : QString();
        };
    }
    return offer;
}

QList<Offer> Offers::allFor(const QList<UiRow> &rows) const
{
    if (rows.size() == 1)
        return allFor(rows.constFirst());
    QMap<ActionKind, QList<Offer>> byKind;
    QSet<QString> subjects; // A target and its process may both be selected.
    for (const UiRow &row : rows) {
        for (const QList<Offer> offers = allFor(row); const Offer &offer : offers) {
            const Action &action = offer.action();
            if (action.kind != ActionKind::Replace && !subjects.contains(action.subject())) {
                subjects << action.subject();
                byKind[action.kind] << offer;
            }
        }
    }
    QList<Offer> all;
    for (const ActionKind kind : {ActionKind::Register, ActionKind::RequestExit, ActionKind::Unregister}) {
        if (byKind.contains(kind))
            all << combined(byKind[kind]);
    }
    return all;
}

Offer Offers::combined(const QList<Offer> &offers)
{
    Offer all = offers.constFirst();
    if (offers.size() == 1)
        return all;
    for (const Offer &offer : offers.sliced(1))
        all.further << offer.action();
    all.lapse = [offers](const Status &status) {
        for (const Offer &offer : offers) {
            if (QString lapse = offer.lapse ? offer.lapse(status) : QString(); !lapse.isEmpty())
                return lapse;
        }
        return QString();
    };
    const QString count = Texts::count(offers.size());
    if (all.action().kind == ActionKind::Register) {
        all.name = tr("Register %1 UIs").arg(count);
    } else if (all.action().kind == ActionKind::Unregister) {
        all.name = tr("Unregister %1 targets").arg(count);
        all.question = tr("Unregister these %1 targets?").arg(count);
    } else {
        all.name = tr("Request exit of %1 processes").arg(count);
        all.question = tr("Ask these %1 processes to exit?").arg(count);
    }
    all.label = all.name;
    return all;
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
