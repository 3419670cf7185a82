#pragma once

// The parts of the Brain's benchmark. docs/performance.md has their methods.

namespace mimamori::test {

class Installation;

/// Starts a Brain, and kills it once it answers. In milliseconds.
[[nodiscard]] double timeToLive(const Installation &home);

void measureAge();
void measureChat();
void measureDevices();
void measureGateway();
void measureMcp();
void measureRest();
void measureScale();
void measureTimeline();
void measurePeers();
void measureLatency();

} // namespace mimamori::test
