#pragma once

#include "access/actionpipeline.h"
#include "ollama/ollamas.h"
#include "ollama/reservationfile.h"

namespace mimamori {

/// Plans the actions on models and on the GPU, which work while the Brain is down.
class ModelActions : public QObject
{
    Q_OBJECT

public:
    /// How the plans reach a Brain that may be down, which is BrainUnreachable.
    struct Brain
    {
        std::function<void(const Callback<Status> &)> readStatus;
        std::function<void(const ActionRequest &)> perform;
    };

    ModelActions(Ollamas &models, ReservationFile &reservation, const Settings &settings, HomePaths paths,
                 Brain brain);

    [[nodiscard]] static bool plans(ActionKind kind);
    void plan(const ActionRequest &request, const Callback<ActionPlan> &done);

private:
    void planUnload(const Action &action, const Callback<ActionPlan> &done);
    [[nodiscard]] ActionPlan planReservation(const Action &action);
    [[nodiscard]] ActionPlan planRelease();
    void planUse(const ActionRequest &request, const Callback<ActionPlan> &done);
    void checkIsChatModel(const QString &model, const Callback<> &done);
    void use(const ActionRequest &request, bool isBrainUp, const Callback<> &done);

    Ollamas &m_models;
    ReservationFile &m_reservation;
    const Settings &m_settings;
    HomePaths m_paths;
    Brain m_brain;
};

} // namespace mimamori
