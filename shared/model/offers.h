#pragma once

#include "model/uirow.h"
#include "protocol/action.h"
#include "protocol/devices.h"

#include <QHash>

namespace mimamori {

/// An action that a dashboard holds out to its operator.
struct Offer
{
    struct Choice
    {
        QString label;
        Action action;
    };

    QList<Choice> choices; ///< The first is preselected. Most offers have only that.
    QString label;
    QString name;
    QString question; ///< Empty if it is done without asking.
    QString advice;
    QString choiceTitle;
    QString blockedReason; ///< Why it cannot be done now. Empty if it can.
    bool isPrimary = false;
    bool isHarmless = false; ///< Its question is a choice, and no warning.
    QList<Action> further{}; ///< For several rows: the same action on all but the first.
    /// While its question is open: what has happened to the reason for it. Empty if that still holds.
    std::function<QString(const Status &)> lapse{};

    [[nodiscard]] const Action &action() const { return choices.constFirst().action; }
    [[nodiscard]] QString menuText() const { return question.isEmpty() ? name : name + u'…'; }
};

/// Decides which actions are offered where. It keeps what it needs of the scene.
class Offers
{
    Q_DECLARE_TR_FUNCTIONS(Offers)

public:
    /// With nothing known, all is blocked.
    Offers();
    explicit Offers(const Scene &scene);

    /// Why no action can be taken now. Empty if one can.
    [[nodiscard]] QString blockedReason() const { return m_blockedReason; }

    /// Start or Stop, whichever applies.
    [[nodiscard]] Offer switchBrain() const;
    /// Of the default agent, unless only another is failing. Nothing where there is no Brain that answers.
    [[nodiscard]] std::optional<Offer> test() const;
    [[nodiscard]] Offer acknowledge(const Warning &warning) const;
    [[nodiscard]] std::optional<Offer> unload(const ModelStatus &model) const;
    /// For an hour, two, or until further notice.
    [[nodiscard]] Offer reserveGpu() const;
    /// Nothing unless it is kept free.
    [[nodiscard]] std::optional<Offer> releaseGpu() const;
    /// Nothing unless there is a model to change to.
    [[nodiscard]] std::optional<Offer> useModel() const;
    /// Those on the row itself: Replace and Register for an unregistered UI, and Unregister for a target.
    [[nodiscard]] QList<Offer> forRow(const UiRow &row) const;
    /// All that can be done to the row and to its processes, for a menu.
    [[nodiscard]] QList<Offer> allFor(const UiRow &row) const;
    [[nodiscard]] std::optional<Offer> requestExit(const ProcessStatus &process) const;
    /// One for each kind of action, on all of the rows that take it.
    [[nodiscard]] QList<Offer> allFor(const QList<UiRow> &rows) const;

    [[nodiscard]] Offer addDevice(bool isDoorOpen) const;
    /// With all the roles that it asks for. For admin the action lacks its digits, which the operator types.
    [[nodiscard]] Offer allow(const WaitingDevice &device) const;
    [[nodiscard]] Offer refuse(const WaitingDevice &device) const;
    [[nodiscard]] Offer remove(const JoinedDevice &device, bool isThisDevice) const;

    /// The targets that are down and of this UI's kind. The likeliest to be its former self comes first.
    [[nodiscard]] QList<Registration> replaceableBy(const TargetKey &key, const QString &hostName) const;

private:
    [[nodiscard]] Offer make(const Action &action, const QString &subject = {}) const;
    [[nodiscard]] Offer unregister(const UiRow &row) const;
    [[nodiscard]] static Offer combined(const QList<Offer> &offers);

    QString m_blockedReason;
    ActionKind m_switch = ActionKind::StartBrain;
    QString m_switchObstacle;
    std::optional<AgentHealth> m_tested;
    Timestamp m_now;
    bool m_isGpuReserved = false;
    bool m_isResting = false;
    QStringList m_otherModels;
    QHash<QString, QList<Registration>> m_downByKind;
};

} // namespace mimamori
