#pragma once

#include <QtGlobal>

#include <chrono>
#include <optional>

namespace mimamori {

/// Tells the peer that no more is coming, while what it still sends can be read. QTcpSocket cannot.
void shutDownSending(qintptr socketDescriptor);

/// Whether the peer has closed or reset its side, even if that has not been read yet.
[[nodiscard]] bool hasPeerClosed(qintptr socketDescriptor);

/// Has the system break the connection once its peer has acknowledged nothing for this long, also while there
/// is nothing to send. By default that takes a quarter of an hour, or for ever.
void limitPeerSilence(qintptr socketDescriptor, std::chrono::seconds limit);

/// Raises the limit on open files as far as wanted and allowed, and returns what there is of it.
[[nodiscard]] int reserveDescriptors(int wanted);

/// The pid that listens on a TCP port, where the system tells.
[[nodiscard]] std::optional<qint64> listenerOn(quint16 port);

} // namespace mimamori
