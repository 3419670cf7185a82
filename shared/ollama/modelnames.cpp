#include "ollama/modelnames.h"

#include <QStringList>

namespace mimamori {
namespace {

QString canonicalModelName(const QString &name)
{
    QStringList parts = name.toLower().split(u'/');
    if (parts.size() == 3 && parts.first() == "registry.ollama.ai"_L1)
        parts.removeFirst();
    if (parts.size() == 2 && parts.first() == "library"_L1)
        parts.removeFirst();
    if (!parts.last().contains(u':'))
        parts.last() += ":latest"_L1;
    return parts.join(u'/');
}

} // namespace

bool isSameModel(const QString &one, const QString &other)
{
    return canonicalModelName(one) == canonicalModelName(other);
}

} // namespace mimamori
