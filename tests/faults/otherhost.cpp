#include "faults/otherhost.h"

#include "support/testing.h"

#include <QHostAddress>
#include <QtEndian>

namespace mimamori::test {
namespace {

const QString nearAddress = u"192.0.2.1"_s;
const QString farAddress = u"192.0.2.2"_s;
const QString nearCard = u"02:00:00:00:00:01"_s;
const QString farCard = u"02:00:00:00:00:02"_s;
const QString noCard = u"02:00:00:00:00:ff"_s;

enum Column { RemoteAddress = 2, State = 3, Inode = 9 };

/// The rows of the kernel's table for the sockets that a program here has open to the other host.
QList<QStringList> socketsToFarHost()
{
    QList<QStringList> rows;
    for (const QByteArrayList lines = readFile(u"/proc/net/tcp"_s).split('\n');
         const QByteArray &line : lines) {
        const QStringList row = QString::fromLatin1(line).split(u' ', Qt::SkipEmptyParts);
        const QHostAddress peer(qFromBigEndian(row.value(RemoteAddress).left(8).toUInt(nullptr, 16)));
        if (peer == QHostAddress(farAddress) && row.value(Inode) != "0"_L1)
            rows << row;
    }
    return rows;
}

void feed(ChildProcess &ip, const QString &commands)
{
    ip.write(commands.toUtf8() + '\n');
    ip.closeInput();
    if (ip.waitForExit() != 0)
        qFatal("%s: %s", qPrintable(commands), qPrintable(ip.errors()));
}

} // namespace

OtherHost::OtherHost(Installation &home)
    : m_environment(home.environment)
    , m_keeper(findTool(u"unshare"_s), {u"--net"_s, u"sh"_s, u"-c"_s, u"echo; read never"_s}, m_environment)
{
    const auto port = [](const QUrl &url) -> QString { return u':' + QString::number(url.port()); };
    home.set("brain.listen", "\"0.0.0.0" + port(home.brainUrl()).toUtf8() + '"');
    home.set("web.listen", "\"0.0.0.0" + port(home.webUrl()).toUtf8() + '"');
    m_environment.insert(homeVariable, m_home.path());
    m_environment.insert(u"BRAIN_URL"_s, "http://"_L1 + nearAddress + port(home.brainUrl()));
    m_environment.insert(u"MIMAMORI_URL"_s, "http://"_L1 + nearAddress + port(home.webUrl()));
    m_environment.insert(u"BRAIN_AUTH_TOKEN"_s, QString::fromLatin1(home.token(Role::Conversation)));
    m_environment.insert(u"BRAIN_VIEW_TOKEN"_s, QString::fromLatin1(home.token(Role::View)));

    if (!waitUntil([this] { return !m_keeper.output().isEmpty(); }))
        qFatal("No network namespace: %s", qPrintable(m_keeper.errors()));
    runHere(u"link add name near address %1 type veth peer name far address %2 netns %3\n"
            "address add %4/30 dev near\n"
            "link set near up\n"
            "route add default via %5"_s.arg(nearCard, farCard, QString::number(m_keeper.pid()), nearAddress,
                                             farAddress));
    runThere(u"address add %1/30 dev far\nlink set lo up"_s.arg(farAddress));
    heal();
}

// Sockets that linger keep a namespace alive, and its cable with it.
OtherHost::~OtherHost()
{
    runHere(u"link delete near"_s);
}

std::unique_ptr<ChildProcess> OtherHost::spawn(const QString &path, const QStringList &arguments) const
{
    const QStringList command = launcher() << path << arguments;
    return std::make_unique<ChildProcess>(command.first(), command.sliced(1), m_environment);
}

QStringList OtherHost::launcher() const
{
    return {findTool(u"nsenter"_s), u"--net"_s, u"--target"_s, QString::number(m_keeper.pid()), u"--"_s};
}

void OtherHost::cut(Cut how) const
{
    if (how == Cut::LinkDown)
        runThere(u"link set far down"_s);
    else
        setNeighbours(noCard, noCard);
}

void OtherHost::heal() const
{
    runThere(u"link set far up"_s);
    setNeighbours(nearCard, farCard);
}

QString OtherHost::addressOfHere()
{
    return nearAddress;
}

QUrl OtherHost::url()
{
    return {"http://"_L1 + farAddress};
}

QStringList OtherHost::attemptsFromHere()
{
    constexpr auto synSent = "02"_L1;
    QStringList inodes;
    for (const auto rows = socketsToFarHost(); const QStringList &row : rows) {
        if (row.value(State) == synSent)
            inodes << row.value(Inode);
    }
    return inodes;
}

qsizetype OtherHost::connectionsHeldHere()
{
    return socketsToFarHost().size();
}

void OtherHost::runHere(const QString &ipCommands) const
{
    ChildProcess ip(findTool(u"ip"_s), {u"-batch"_s, u"-"_s}, m_environment);
    feed(ip, ipCommands);
}

void OtherHost::runThere(const QString &ipCommands) const
{
    feed(*spawn(findTool(u"ip"_s), {u"-batch"_s, u"-"_s}), ipCommands);
}

// A frame for another card is dropped on arrival, which takes no firewall and no queueing discipline.
void OtherHost::setNeighbours(const QString &nearHardware, const QString &farHardware) const
{
    runHere(u"neighbour replace %1 lladdr %2 dev near"_s.arg(farAddress, farHardware));
    runThere(u"neighbour replace %1 lladdr %2 dev far"_s.arg(nearAddress, nearHardware));
}

} // namespace mimamori::test
