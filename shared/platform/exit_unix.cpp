#include "platform/exit.h"

namespace mimamori {

int finishProcess(int exitCode)
{
    return exitCode;
}

} // namespace mimamori
