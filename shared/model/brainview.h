#pragma once

#include "model/livetext.h"

#include <QCoreApplication>

namespace mimamori {

/// What the service manager says of the Brain, and what the Brain adds while it answers.
struct BrainView
{
    Q_DECLARE_TR_FUNCTIONS(BrainView)

public:
    Look state;
    QList<Fact> facts;
    QString lastHour;
    QList<Look> notices;
    bool hasSwitch = false; ///< There is a service to start or stop.

    [[nodiscard]] static BrainView of(const Scene &scene);

    /// What to do about files that differ from what runs. Nothing if none does.
    [[nodiscard]] static std::optional<Look> pendingAdvice(const BrainStatus &brain);
    /// How it stands, and how it is tried.
    [[nodiscard]] static QString mcpAdvice(const McpServerStatus &server);
    /// Its service runs, and it gives no answer.
    [[nodiscard]] static bool isSilent(const Overview &overview);
    [[nodiscard]] static QString silenceAdvice();
    /// What the level means, and what ends it.
    [[nodiscard]] static QString haltAdvice(HaltLevel level);
    /// Why the Brain can be neither started nor stopped. Empty if it can.
    [[nodiscard]] static QString switchObstacle(const Overview &overview);

    /// The exit codes of the Brain and the web view tell the kind of cause. A UI's may mean anything.
    enum class Program { Server, Ui };
    /// Why a service failed or cannot be asked, and where to read more. Empty if nothing is wrong.
    [[nodiscard]] static QStringList explain(const ServiceStatus &service, Program program = Program::Server);

private:
    [[nodiscard]] static QList<Fact> factsOf(const Status &status);
    [[nodiscard]] static QList<Look> statusNotices(const Status &status, Timestamp now);
    [[nodiscard]] static QList<Look> serviceNotices(const Overview &overview, Timestamp now);
    [[nodiscard]] static QString failureAdvice(std::optional<int> exitCode);
};

} // namespace mimamori
