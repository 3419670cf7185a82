// How long UIs wait while dashboards read.

#include "benchmark/fleet.h"
#include "benchmark/measuring.h"
#include "benchmark/parts.h"
#include "support/rawconnection.h"

#include <QEventLoop>
#include <QNetworkProxy>
#include <QTimer>

namespace mimamori::test {
namespace {

/// From sending the operator's request to the UI's reading it.
double timeExitRequest(const Installation &home, HoldingUi &ui)
{
    RawConnection admin(home.brainUrl());
    const QByteArray token = home.token(Role::Admin);
    QEventLoop loop;
    QElapsedTimer timer;
    double milliseconds = 0;
    ui.onExitRequest = [&] {
        milliseconds = millisecondsOn(timer);
        loop.quit();
    };
    QTimer::singleShot(patience, &loop, [] { require(false, "an exit request did not arrive"); });
    timer.start();
    admin.sendPost(
        "/runtime/exit-requests", token,
        serialize(Action{.kind = ActionKind::RequestExit, .dryRun = false, .processId = ui.processId()}));
    loop.exec();
    require(admin.takeReply().status == 200, "an exit request was refused");
    return milliseconds;
}

void measureExitRequests()
{
    Fleet fleet(1000, Fleet::Targets::All);
    Installation &home = fleet.home;
    fleet.hold(1000, 2s);
    require(home.startWeb(), "the web view did not start");
    home.environment.insert(u"QT_QPA_PLATFORM"_s, u"offscreen"_s);
    const std::array dashboards{
        home.spawn(u"mimamori-dashboard"_s), home.spawn(u"mimamori"_s, {u"status"_s, u"--watch"_s}),
        home.spawn(u"mimamori"_s, {u"status"_s, u"--watch"_s, u"--url"_s, home.webUrl().toString()})};
    const auto showsUis = [](ChildProcess &watcher) { return watcher.output().contains("host-999"_L1); };
    require(waitUntil([&] { return showsUis(*dashboards[1]) && showsUis(*dashboards[2]); }),
            "a dashboard shows no UIs");

    // Each request is a change, at which every dashboard reads the status again.
    QList<double> times;
    for (int index = 0; index < 500; ++index) {
        times << timeExitRequest(home, fleet.holding[index]);
        QTest::qWait(30);
    }
    require(std::ranges::all_of(dashboards, &ChildProcess::isRunning), "a dashboard has ended");
    report(u"An exit request among 1,000 held heartbeats and three dashboards, median"_s, median(times),
           "ms");
    report(u"The same, 99th percentile"_s, percentile(times, 99), "ms");
    require(!fleet.hasSeenAnExpiry(), "a live UI was called unresponsive");
}

void measureStatusReads(const QString &name, Fleet::Targets targets)
{
    const Fleet fleet(10'000, targets);
    const Installation &home = fleet.home;
    QTcpSocket ui;
    ui.setProxy(QNetworkProxy::NoProxy);
    ui.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(home.brainUrl().port()));
    const QByteArray body = serialize(fleet.heartbeats.first());
    const QByteArray request = "POST /runtime/heartbeat HTTP/1.1\r\nAuthorization: Bearer "
                               + home.token(Role::Conversation)
                               + "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
    QProcessEnvironment environment;
    environment.insert(u"TOKEN"_s, QString::fromLatin1(home.token(Role::View)));
    ChildProcess readers(u"/bin/sh"_s,
                         {u"-c"_s, u"exec \"$0\" -t1 -c3 -d5s -H \"Authorization: Bearer $TOKEN\" \"$1\""_s,
                          findTool(u"wrk"_s), home.brainUrl(statusPath).toString()},
                         environment);

    // One heartbeat follows another, so that no pause of the Brain goes unseen.
    double longest = 0;
    while (readers.isRunning()) {
        QElapsedTimer timer;
        timer.start();
        ui.write(request);
        require(ui.waitForReadyRead() && ui.readAll().startsWith("HTTP/1.1 200"), "a heartbeat was refused");
        longest = std::max(longest, millisecondsOn(timer));
        QTest::qWait(1);
    }
    const QString output = readers.output();
    const int reads = output.section(" requests in"_L1, 0, 0).section(u' ', -1).toInt();
    require(reads > 0 && !output.contains("Non-2xx"_L1), qPrintable(output));
    report(u"The slowest heartbeat during %1 reads of the status of %2"_s.arg(reads).arg(name), longest,
           "ms");
}

} // namespace

void measureLatency()
{
    measureExitRequests();
    measureStatusReads(u"10,000 unregistered UIs"_s, Fleet::Targets::None);
    measureStatusReads(u"10,000 targets"_s, Fleet::Targets::All);
}

} // namespace mimamori::test
