#include "platform/api_windows.h"
#include "platform/sockets.h"

#include <QtEndian>

#include <span>
#include <vector>

// clang-format off: each needs the one before it.
#include <winsock2.h>
#include <ws2tcpip.h>
#include <iphlpapi.h>
#include <mstcpip.h>
// clang-format on

namespace mimamori {
namespace {

constexpr int maxRetransmissionTime = 5; // TCP_MAXRT, which MinGW's headers lack.

template <typename Table>
std::optional<qint64> findListener(ULONG family, quint16 port)
{
    std::vector<std::byte> storage;
    DWORD size = sizeof(Table);
    DWORD status = ERROR_INSUFFICIENT_BUFFER;
    while (status == ERROR_INSUFFICIENT_BUFFER) {
        storage.resize(size);
        status = ::GetExtendedTcpTable(storage.data(), &size, FALSE, family, TCP_TABLE_OWNER_PID_LISTENER, 0);
    }
    const auto *table = reinterpret_cast<const Table *>(storage.data());
    for (const auto &row : std::span(&table->table[0], status == NO_ERROR ? table->dwNumEntries : 0)) {
        if (qFromBigEndian(static_cast<quint16>(row.dwLocalPort)) == port && row.dwOwningPid != 0)
            return row.dwOwningPid;
    }
    return std::nullopt;
}

} // namespace

void shutDownSending(qintptr socketDescriptor)
{
    ::shutdown(static_cast<SOCKET>(socketDescriptor), SD_SEND);
}

bool hasPeerClosed(qintptr socketDescriptor)
{
    // Qt's sockets do not block.
    char byte = 0;
    const int count = ::recv(static_cast<SOCKET>(socketDescriptor), &byte, 1, MSG_PEEK);
    return count == 0 || (count < 0 && ::WSAGetLastError() != WSAEWOULDBLOCK);
}

void limitPeerSilence(qintptr socketDescriptor, std::chrono::seconds limit)
{
    const auto socket = static_cast<SOCKET>(socketDescriptor);
    const auto seconds = static_cast<DWORD>(limit.count());
    ::setsockopt(socket, IPPROTO_TCP, maxRetransmissionTime, reinterpret_cast<const char *>(&seconds),
                 sizeof seconds);
    // Windows gives up after ten probes.
    tcp_keepalive probing{.onoff = 1, .keepalivetime = seconds * 500, .keepaliveinterval = seconds * 50};
    DWORD returned = 0;
    ::WSAIoctl(socket, SIO_KEEPALIVE_VALS, &probing, sizeof probing, nullptr, 0, &returned, nullptr, nullptr);
}

// Windows sets no limit on a process's sockets.
int reserveDescriptors(int wanted)
{
    return wanted;
}

std::optional<qint64> listenerOn(quint16 port)
{
    const auto pid = findListener<MIB_TCPTABLE_OWNER_PID>(AF_INET, port);
    return pid ? pid : findListener<MIB_TCP6TABLE_OWNER_PID>(AF_INET6, port);
}

} // namespace mimamori
