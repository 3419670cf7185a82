// What the dashboard costs, against a real Brain on a real X server. docs/dashboard.md has the method.

#include "dashboard/desktop.h"
#include "mainwindow.h"
#include "measuring.h"
#include "platform/clock.h"
#include "support/ollama.h"
#include "support/rawconnection.h"
#include "support/testing.h"
#include "table/uitable.h"

#include <QElapsedTimer>
#include <QScrollBar>

#include <cstdio>

using namespace mimamori;
using namespace mimamori::test;

namespace {

constexpr int rounds = 5;
constexpr int manyRows = 10'000;
constexpr QLatin1StringView launchPart = "launch"_L1;
constexpr QLatin1StringView tablePart = "table"_L1;

/// The median of the work alone, without what prepares each round.
void measure(
    const char *what, const std::function<void()> &work, const std::function<void()> &prepare = [] { })
{
    QList<double> times;
    for (int round = 0; round < rounds; ++round) {
        prepare();
        QElapsedTimer timer;
        timer.start();
        work();
        times << static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(times);
    report(QString::fromUtf8(what), times.at(rounds / 2), "ms");
}

/// Unlike waitUntil(), it never sleeps past the moment.
void awaitRows(const UiTable &table, int count)
{
    for (const QDeadlineTimer deadline(patience); table.totalCount() != count;) {
        require(!deadline.hasExpired(), "the rows did not come");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QCoreApplication::processEvents();
}

struct ShownWindow
{
    MainWindow window;
    UiTable &targets = *window.findChild<UiTable *>(u"targets"_s);
    UiTable &unregistered = *window.findChild<UiTable *>(u"unregistered"_s);

    explicit ShownWindow(const QProcessEnvironment &environment)
        : window(HomePaths::fromEnvironment(environment), environment)
    {
        window.show();
    }
};

void measureLaunch(const Installation &home)
{
    std::unique_ptr<ChildProcess> child;
    measure(
        "From launch to a painted table",
        [&] {
            child = home.spawn(QCoreApplication::applicationFilePath(), {launchPart});
            require(waitUntil([&] { return !child->output().isEmpty(); }), "no window came");
        },
        [&] { child.reset(); });
}

void measureTray(const Installation &home, const Desktop &desktop)
{
    constexpr auto period = 60s;
    const auto dashboard = home.spawn(u"mimamori-dashboard"_s, {u"--tray"_s});
    require(waitUntil([&] { return desktop.shownParts() == 1; }), "no tray icon came");
    QTest::qWait(2000);
    const double before = cpuSeconds(*dashboard);
    QTest::qWait(Duration(period).count());
    report(u"CPU in the tray, over a minute"_s, (cpuSeconds(*dashboard) - before) / toSeconds(period) * 100,
           "% of a core");
}

void measureChange(const Installation &home)
{
    const ShownWindow shown(home.environment);
    awaitRows(shown.unregistered, 1);
    int count = 1;
    measure(
        "From a new UI's first heartbeat to its painted row",
        [&] {
            home.send(heartbeatOf(u"kind-%1"_s.arg(++count)));
            awaitRows(shown.unregistered, count);
        },
        [] { QTest::qWait(300); });
}

/// The Brain's own status, with each of its processes made a target: registering so many would take minutes.
Status statusOfMany(const Installation &home)
{
    RawConnection client(home.brainUrl());
    const auto missing = manyRows - home.status().unregistered.size();
    for (int index = 0; index < missing; ++index) {
        client.sendPost("/runtime/heartbeat", home.token(Role::Conversation),
                        serialize(heartbeatOf(u"kind-%1"_s.arg(index % 10), u"host-%1"_s.arg(index))));
    }
    require(waitUntil([&] { return client.pending().count("HTTP/1.1 200") == missing; }),
            "heartbeats were refused");
    Status status = home.status();
    for (const ProcessStatus &process : std::exchange(status.unregistered, {})) {
        status.targets << TargetStatus{.key = process.key,
                                       .hostName = process.labels.hostName,
                                       .displayState = DisplayState::Running,
                                       .lastSeenAt = process.lastSeenAt,
                                       .processes = {process},
                                       .history = {{status.brain.startedAt, DisplayState::Running}}};
    }
    return status;
}

/// Of the window's event loop, from a change in the Brain until its row is painted.
void measurePause(const Installation &home, const Status &status)
{
    const ShownWindow shown(home.environment);
    int count = manyRows;
    awaitRows(shown.unregistered, count);

    QElapsedTimer sinceTurn;
    qint64 longest = 0;
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    pulse.callOnTimeout([&] { longest = std::max(longest, sinceTurn.restart()); });
    pulse.start(1ms);
    QList<qint64> pauses;
    for (int round = 0; round < rounds; ++round) {
        home.send(Goodbye{status.targets.at(round).processes.constFirst().id, 0});
        longest = 0;
        sinceTurn.start();
        awaitRows(shown.unregistered, --count);
        pauses << std::max(longest, sinceTurn.elapsed());
    }
    std::ranges::sort(pauses);
    report(u"The window's longest pause in a read of 10,000 unregistered UIs"_s,
           static_cast<double>(pauses.at(rounds / 2)), "ms");
}

void measureManyRows(const Installation &home)
{
    Status status = statusOfMany(home);
    measurePause(home, status);
    const QByteArray json = serialize(status);
    measure("Parsing a status of 10,000 targets, which another thread does",
            [&] { require(bool(parseStatus(*parseJsonObject(json))), "the status was not read"); });

    Feed feed;
    Actions actions(feed, nullptr);
    Preferences preferences(HomePaths::inFolder(home.path()));
    UiTable view(UiTableModel::Content::Targets, feed, actions, preferences);
    view.resize(1140, 700);
    view.show();
    auto *table =
        static_cast<UiTableModel *>(static_cast<QAbstractProxyModel *>(view.model())->sourceModel());
    table->update(status);
    require(QTest::qWaitForWindowExposed(&view), "the table was not shown");
    int round = 0;
    measure(
        "Updating 10,000 rows, all seen anew and one failing, with the repaint",
        [&] {
            table->update(status);
            QCoreApplication::processEvents();
        },
        [&] {
            for (TargetStatus &target : status.targets)
                target.lastSeenAt = target.processes.first().lastSeenAt = systemNow().wall;
            status.targets[++round].displayState = DisplayState::NotResponding;
        });
    measure("Scrolling and repainting among 10,000 rows", [&] {
        view.verticalScrollBar()->setValue(++round * 20'000);
        view.viewport()->repaint();
    });
}

void showUntilData()
{
    const ShownWindow shown(QProcessEnvironment::systemEnvironment());
    require(QTest::qWaitForWindowExposed(shown.window.windowHandle()), "the window was not shown");
    awaitRows(shown.unregistered, 1);
    std::puts("painted");
    std::fflush(stdout);
}

void startBrainWith(const Ollama &ollama, Installation &home)
{
    home.environment.insert(u"OLLAMA_HOST"_s, ollama.url().authority());
    home.set("liveness.expiry_max_s", "1800");
    require(home.startBrain(), "the Brain did not start");
    Heartbeat first = heartbeatOf(u"voice"_s);
    first.expiry = 1800s;
    home.send(first);
}

} // namespace

// A QApplication needs its X server to be there already, so the parts that have a window run as children.
int main(int argc, char *argv[])
{
    const QLatin1StringView part(argc > 1 ? argv[1] : "");
    const std::unique_ptr<QCoreApplication> application = part.isEmpty()
                                                              ? std::make_unique<QCoreApplication>(argc, argv)
                                                              : std::make_unique<QApplication>(argc, argv);
    if (part == launchPart) {
        showUntilData();
        return 0;
    }

    require(Desktop::isInstalled() && Ollama::isInstalled(), "Xvfb, tint2, xdotool or Ollama is missing");
    Ollama ollama;
    require(ollama.start() && ollama.createModel(u"tiny"_s), "Ollama did not start");
    Installation home;
    startBrainWith(ollama, home);
    if (part == tablePart) {
        measureChange(home);
        measureManyRows(home);
        return 0;
    }

    Desktop desktop;
    require(desktop.start(home) && desktop.startTray(), "no X server");
    measureLaunch(home);
    measureTray(home, desktop);
    QProcess table;
    table.setProcessChannelMode(QProcess::ForwardedChannels);
    table.setProcessEnvironment(home.environment);
    table.start(QCoreApplication::applicationFilePath(), {tablePart});
    return table.waitForFinished(-1) ? table.exitCode() : 1;
}
