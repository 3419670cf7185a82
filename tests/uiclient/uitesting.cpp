#include "uitesting.h"

namespace mimamori::test {

QString pythonProgram()
{
    return findTool(u"python3"_s);
}

std::unique_ptr<ChildProcess> spawnPython(const Installation &home, const QStringList &arguments)
{
    QProcessEnvironment environment = home.environment;
    environment.insert(u"PYTHONPATH"_s, sourcePath(u"uiclient/python"_s));
    return std::make_unique<ChildProcess>(pythonProgram(), QStringList{u"-B"_s, u"-u"_s} + arguments,
                                          environment);
}

ProcessStatus processOf(const Installation &home, const QString &uiKind)
{
    return home.processes(uiKind).value(0);
}

bool registerOnceSeen(const Installation &home, const QString &uiKind)
{
    return waitUntil([&] {
        const ProcessStatus process = processOf(home, uiKind);
        return !process.id.isNull() && home.registerTarget(process.key).status == 200;
    });
}

QString endingOfTarget(const Installation &home)
{
    const auto last = home.status().targets.value(0).lastObservation;
    if (!last)
        return {};
    return wireName(last->ended) + (last->exitCode ? u" %1"_s.arg(*last->exitCode) : QString());
}

bool keepsBeating(const Installation &home, const QString &uiKind, int beats)
{
    Timestamp lastSeen = processOf(home, uiKind).lastSeenAt;
    return waitUntil([&] {
        const Timestamp seen = processOf(home, uiKind).lastSeenAt;
        return seen > std::exchange(lastSeen, seen) && --beats == 0;
    });
}

} // namespace mimamori::test
