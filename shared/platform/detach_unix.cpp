#include "platform/detach.h"
#include "platform/processes.h"

namespace mimamori {

bool startDetached(QProcess &process, qint64 *pid)
{
    keepDescriptorsFromChildren();
    return process.startDetached(pid);
}

} // namespace mimamori
