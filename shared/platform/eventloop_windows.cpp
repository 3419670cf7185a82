#include "platform/eventloop.h"

namespace mimamori {

// Windows tells Qt's own loop which socket is ready, so that loop will do.
void useScalableEventLoop() { }

} // namespace mimamori
