#include "model/look.h"

#include <QCoreApplication>

namespace mimamori {

namespace {

struct States
{
    Q_DECLARE_TR_FUNCTIONS(States)
};

} // namespace

Look lookOf(DisplayState state)
{
    switch (state) {
    case DisplayState::Running:
        return {Tone::Good, Symbol::Check, States::tr("Running")};
    case DisplayState::Unsupported:
        return {Tone::Late, Symbol::Slash, States::tr("Unsupported")};
    case DisplayState::Unknown:
        return {Tone::Quiet, Symbol::Question, States::tr("Unknown")};
    case DisplayState::NotResponding:
        return {Tone::Late, Symbol::Triangle, States::tr("Not responding")};
    case DisplayState::NotRunning:
        return {Tone::Bad, Symbol::Cross, States::tr("Not running")};
    }
    Q_UNREACHABLE();
}

Look lookOf(const ServiceStatus &service)
{
    switch (service.state) {
    case ServiceState::Stopped:
        return {Tone::Quiet, Symbol::Square, States::tr("Stopped")};
    case ServiceState::Starting:
        return {Tone::Quiet, Symbol::Wait, States::tr("Starting")};
    case ServiceState::Running:
        return lookOf(DisplayState::Running);
    case ServiceState::Stopping:
        return {Tone::Quiet, Symbol::Wait, States::tr("Stopping")};
    case ServiceState::Failed:
        return {Tone::Bad, Symbol::Cross,
                service.crashed ? States::tr("Crashed") : States::tr("Failed to start")};
    case ServiceState::NotInstalled:
        return {Tone::Late, Symbol::Slash, States::tr("Not installed")};
    case ServiceState::Unavailable:
        return {Tone::Late, Symbol::Question, States::tr("Unavailable")};
    }
    Q_UNREACHABLE();
}

Look lookOf(ModelState state)
{
    switch (state) {
    case ModelState::NotLoaded:
        return {Tone::Quiet, Symbol::Square, States::tr("Not loaded")};
    case ModelState::Loading:
        return {Tone::Quiet, Symbol::Wait, States::tr("Loading")};
    case ModelState::Loaded:
        return {Tone::Good, Symbol::Check, States::tr("Loaded")};
    case ModelState::Unloading:
        return {Tone::Quiet, Symbol::Wait, States::tr("Unloading")};
    case ModelState::StillLoaded:
        return {Tone::Late, Symbol::Triangle, States::tr("Still loaded")};
    }
    Q_UNREACHABLE();
}

Look lastKnown(const Look &look)
{
    //: %1 is a state.
    return {Tone::Quiet, Symbol::Wait, States::tr("Last known: %1").arg(look.text)};
}

QString joined(const QList<Look> &looks, const QString &separator)
{
    QStringList texts;
    for (const Look &look : looks)
        texts << look.text;
    return texts.join(separator);
}

Scene Scene::of(const Overview &overview)
{
    if (overview.status)
        return {overview, overview.status->generatedAt};
    const auto here = std::chrono::floor<Duration>(std::chrono::system_clock::now());
    return {overview, overview.generatedAt.value_or(here)};
}

} // namespace mimamori
