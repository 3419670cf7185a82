#pragma once

#include <QtGlobal>

#include <optional>

namespace mimamori {

/// Tells the peer that no more is coming, while what it still sends can be read. QTcpSocket cannot.
void shutDownSending(qintptr socketDescriptor);

/// Raises the limit on open files as far as wanted and allowed, and returns what there is of it.
[[nodiscard]] int reserveDescriptors(int wanted);

/// The pid that listens on a TCP port, where the system tells.
[[nodiscard]] std::optional<qint64> listenerOn(quint16 port);

} // namespace mimamori
