#include "platform/sockets.h"
#include "protocol/conversation.h"
#include "protocol/overview.h"
#include "support/installation.h"
#include "support/rawconnection.h"
#include "support/sanitizers.h"
#include "support/testing.h"

#include <QDir>
#include <QElapsedTimer>
#include <QNetworkProxy>
#include <QTimer>

#include <deque>
#include <sys/resource.h>

using namespace mimamori;
using namespace mimamori::test;

namespace {

constexpr qint64 mebibyte = 1024 * 1024;

struct Scale
{
    int ofEachKind;
    qint64 bufferedBytes;
    qint64 largeBodyBytes;
    qint64 memoryCap;
    int waves;
};

// Without its limits, the Brain would need more than the cap for the large bodies alone.
constexpr Scale quickScale{isSanitized ? 8 : 60, 8 * mebibyte, 2 * mebibyte, 112 * mebibyte, 1};
constexpr Scale fullScale{300, 128 * mebibyte, 8 * mebibyte, 384 * mebibyte, 5};

QByteArray headFor(QLatin1StringView method, QLatin1StringView path, const QByteArray &token,
                   qint64 bodyBytes = 0)
{
    return QByteArray(method.data(), method.size()) + ' ' + QByteArray(path.data(), path.size())
           + " HTTP/1.1\r\nAuthorization: Bearer " + token
           + "\r\nContent-Length: " + QByteArray::number(bodyBytes) + "\r\n\r\n";
}

/// How one kind of client misbehaves.
struct Habit
{
    QByteArrayList opening;
    QByteArray repeated; ///< Ten times a second, once the rest has gone out.
    bool reads = true;
};

/// Connections that keep up their habits until the server, or the end of this object, closes them.
class Crowd
{
public:
    Crowd()
    {
        QObject::connect(&m_timer, &QTimer::timeout, [this] { carryOn(); });
        m_timer.start(100ms);
    }

    void add(const QUrl &server, const Habit &habit, int count)
    {
        for (int number = 0; number < count; ++number) {
            QTcpSocket &socket = m_members.emplace_back(habit).socket;
            socket.setProxy(QNetworkProxy::NoProxy);
            socket.setReadBufferSize(habit.reads ? 0 : 1);
            socket.connectToHost(server.host(), static_cast<quint16>(server.port()));
            m_connected += socket.waitForConnected() ? 1 : 0;
            for (const QByteArray &bytes : habit.opening)
                socket.write(bytes);
            socket.flush();
        }
    }

    [[nodiscard]] qsizetype size() const { return std::ssize(m_members); }
    [[nodiscard]] bool hasAllConnected() const { return m_connected == size(); }

private:
    struct Member
    {
        explicit Member(Habit its)
            : habit(std::move(its))
        { }

        Habit habit;
        QTcpSocket socket;
    };

    void carryOn()
    {
        for (auto &[habit, socket] : m_members) {
            if (socket.state() != QAbstractSocket::ConnectedState)
                continue;
            if (habit.reads)
                socket.skip(socket.bytesAvailable());
            if (socket.bytesToWrite() == 0 && !habit.repeated.isEmpty())
                socket.write(habit.repeated);
        }
    }

    std::deque<Member> m_members;
    qsizetype m_connected = 0;
    QTimer m_timer;
};

/// Beyond it an allocation fails, which ends the server.
bool capMemory(const ChildProcess &server, qint64 bytes)
{
    const rlimit cap{static_cast<rlim_t>(bytes), static_cast<rlim_t>(bytes)};
    return isSanitized || ::prlimit(static_cast<pid_t>(server.pid()), RLIMIT_DATA, &cap, nullptr) == 0;
}

qint64 peakResidentMiB(const ChildProcess &server)
{
    const QByteArray status = readFile(u"/proc/%1/status"_s.arg(server.pid()));
    return status.mid(status.indexOf("VmHWM:")).simplified().split(' ').value(1).toLongLong() / 1024;
}

qsizetype openFiles(const ChildProcess &server)
{
    return QDir(u"/proc/%1/fd"_s.arg(server.pid()))
        .entryList(QDir::Files | QDir::System, QDir::Unsorted)
        .size();
}

} // namespace

/// "./dev crowd" runs it at full scale.
class CrowdTest : public QObject
{
    Q_OBJECT

    const Scale scale = qEnvironmentVariableIsSet("MIMAMORI_FULL_CROWD") ? fullScale : quickScale;
    std::optional<Installation> home;

    /// So that the status runs to megabytes.
    bool addWordyUis()
    {
        RawConnection sender(home->brainUrl());
        const QString label(256, u'間');
        constexpr int count = 700;
        for (int number = 0; number < count; ++number) {
            Heartbeat heartbeat = heartbeatOf(u"wordy-%1"_s.arg(number));
            heartbeat.expiry = 180s;
            heartbeat.labels = {.commit = label, .version = label, .hostName = label};
            sender.sendPost(heartbeatPath.data(), home->token(Role::Conversation), serialize(heartbeat));
        }
        int accepted = 0;
        while (accepted < count && sender.takeReply().status == 200)
            ++accepted;
        return accepted == count;
    }

    /// The server must drop each of these.
    QList<Habit> slowHabits(QLatin1StringView largeResponse) const
    {
        const QByteArray token = home->token(Role::View);
        return {
            {},
            {{headFor("GET"_L1, livePath, token)}},
            {{"GET /health/live HTTP/1.1\r\nX: " + QByteArray(15'000, 'x')}, "x"},
            {{headFor("POST"_L1, livePath, token, 65'536), QByteArray(60'000, ' ')}, " "},
            // Few, since a web view that gives up on a busy Brain answers each briefly, after two seconds.
            {{headFor("GET"_L1, largeResponse, token).repeated(10)}, {}, false},
        };
    }

    /// These break no rule, so they stay.
    QList<Habit> lastingHabits(QLatin1StringView events) const
    {
        return {
            {{headFor("GET"_L1, events, home->token(Role::View))}, {}, false},
            {{}, headFor("GET"_L1, livePath, {}).repeated(1000)},
        };
    }

    void addSlowClients(Crowd &crowd) const
    {
        for (const auto habits = slowHabits(statusPath); const Habit &habit : habits)
            crowd.add(home->brainUrl(), habit, scale.ofEachKind);
        for (const auto habits = slowHabits(overviewPath); const Habit &habit : habits)
            crowd.add(home->webUrl(), habit, scale.ofEachKind);
        const QByteArray question =
            headFor("POST"_L1, askPath, home->token(Role::Conversation), 16 * mebibyte);
        crowd.add(home->brainUrl(), {{question, QByteArray(scale.largeBodyBytes, ' ')}, " "},
                  scale.ofEachKind);
    }

    void addLastingClients(Crowd &crowd) const
    {
        for (const auto habits = lastingHabits(eventsPath); const Habit &habit : habits)
            crowd.add(home->brainUrl(), habit, scale.ofEachKind);
        for (const auto habits = lastingHabits(overviewEventsPath); const Habit &habit : habits)
            crowd.add(home->webUrl(), habit, scale.ofEachKind);
    }

private Q_SLOTS:
    void init()
    {
        home.emplace();
        home->set("http.max_buffered_bytes", QByteArray::number(scale.bufferedBytes));
    }

    void realUisCarryOnAmidACrowdUnderAMemoryCap()
    {
        const int descriptors = 16 * scale.ofEachKind + 100;
        REQUIRE(reserveDescriptors(descriptors) == descriptors, "The limit on open files is too low.");
        // Longer than the UIs' expiry, so that a crowd which held them up would make them expire.
        home->set("http.request_timeout_s", "6");
        home->set("http.idle_timeout_s", "6");
        QVERIFY(home->startBrain() && home->startWeb());
        ChildProcess &brain = *home->brain;
        ChildProcess &web = *home->web;
        QVERIFY(capMemory(brain, scale.memoryCap) && capMemory(web, scale.memoryCap));

        const QString kind = uniqueKind(u"steady"_s);
        std::vector<std::unique_ptr<ChildProcess>> uis;
        for (const QString &target : {u"1"_s, u"2"_s, u"3"_s}) {
            uis.push_back(home->spawn(u"mimamori-example-ui"_s,
                                      {u"--kind"_s, kind, u"--target"_s, target, u"--policy=multi"_s,
                                       u"--interval=0.5"_s, u"--expiry=5"_s}));
        }
        EVENTUALLY_EQUAL(home->processes(kind).size(), 3);
        QVERIFY(addWordyUis());

        Crowd lasting;
        addLastingClients(lasting);
        qint64 longestWait = 0;
        for (int wave = 0; wave < scale.waves; ++wave) {
            Crowd slow;
            addSlowClients(slow);
            QVERIFY(lasting.hasAllConnected() && slow.hasAllConnected());
            int unanswered = 0;
            const auto onlyTheLastingAreLeft = [&] {
                QElapsedTimer wait;
                wait.start();
                RawConnection newcomer(home->brainUrl());
                newcomer.sendPost(heartbeatPath.data(), home->token(Role::Conversation),
                                  serialize(heartbeatOf(uniqueKind(u"newcomer"_s))));
                unanswered += newcomer.takeReply().status == 200 ? 0 : 1;
                longestWait = std::max(longestWait, wait.elapsed());
                RawConnection visitor(home->webUrl());
                visitor.sendGet("/health/live");
                unanswered += visitor.takeReply().status == 200 ? 0 : 1;
                return std::max(openFiles(brain), openFiles(web)) < 2 * scale.ofEachKind + 50;
            };
            QVERIFY(waitUntil([&] { return onlyTheLastingAreLeft() || unanswered > 0; }, 4 * patience));
            QVERIFY2(brain.isRunning(), qPrintable(brain.errors().right(500)));
            QVERIFY2(web.isRunning(), qPrintable(web.errors().right(500)));
            QCOMPARE(unanswered, 0);
            qInfo("%lld connections: at most %lld MiB in the Brain, %lld MiB in mimamori-web, %lld ms for a "
                  "heartbeat",
                  lasting.size() + slow.size(), peakResidentMiB(brain), peakResidentMiB(web), longestWait);
        }

        EVENTUALLY(get(home->webUrl(overviewPath), home->token(Role::View))["status"].isObject());
        const QList<ProcessStatus> processes = home->processes(kind);
        QCOMPARE(std::ranges::count(processes, ProcessState::Running, &ProcessStatus::state), 3);
        const QStringList log = brain.errors().split(u'\n').filter(kind);
        QVERIFY2(log.size() == 3 && log.filter(u"first_seen"_s) == log, qPrintable(log.join(u'\n')));
    }

    void theSlowestOfTooManyLargeBodiesIsToldWhy()
    {
        home->set("http.max_buffered_bytes", "1048576");
        home->set("http.request_timeout_s", "60");
        QVERIFY(home->startBrain());
        const QByteArray half(mebibyte, ' ');
        std::deque<RawConnection> senders;
        for (int count = 0; count < 5; ++count) {
            senders.emplace_back(home->brainUrl())
                .send(headFor("POST"_L1, askPath, home->token(Role::Conversation), 2 * mebibyte + 2) + half);
        }
        EVENTUALLY(
            std::ranges::any_of(senders, [](RawConnection &each) { return !each.pending().isEmpty(); }));
        QStringList outcomes;
        for (RawConnection &sender : senders) {
            if (sender.pending().isEmpty())
                sender.send(half + "{}");
            outcomes << sender.takeReply().summary();
        }
        QCOMPARE(outcomes.count("503 too_many_connections"_L1), 1);
        QCOMPARE(outcomes.count("400 invalid_field"_L1), 4);
    }
};

QTEST_GUILESS_MAIN(CrowdTest)
#include "tst_crowd.moc"
