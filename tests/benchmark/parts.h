#pragma once

// The parts of the Brain's benchmark. docs/performance.md has their methods.

namespace mimamori::test {

void measureRest();
void measureScale();
void measurePeers();
void measureLatency();

} // namespace mimamori::test
