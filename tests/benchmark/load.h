#pragma once

#include "benchmark/fleet.h"

namespace mimamori::test {

/// A running server, and what wrk is to post to it.
struct Load
{
    QString name;
    const ChildProcess *server;
    QUrl url;
    QString requestFile; ///< As requests.lua reads it.
    QByteArray token;

    [[nodiscard]] static Load of(const QString &name, const Fleet &fleet);
};

/// Each server's CPU time for a request in microseconds, round by round. The servers take turns within each
/// round, so that a change in the machine's speed falls on all alike.
[[nodiscard]] QList<QList<double>> measureCosts(const QList<Load> &loads, int connections, int rounds);
/// The median over the rounds of one server's cost divided by another's.
[[nodiscard]] double medianRatio(const QList<double> &costs, const QList<double> &others);

} // namespace mimamori::test
