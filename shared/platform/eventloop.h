#pragma once

namespace mimamori {

/// Gives the main thread an event loop whose work for one event does not depend on how many sockets are open.
/// Qt's own goes through all of them at every turn, so each UI's connection would make every heartbeat
/// dearer. Call before the application object exists. Not for a program with windows.
void useScalableEventLoop();

} // namespace mimamori
