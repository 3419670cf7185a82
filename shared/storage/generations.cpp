#include "storage/generations.h"

#include "platform/files.h"

#include <QDateTime>
#include <QDir>

namespace mimamori {
namespace {

constexpr QLatin1StringView prefix = "registry-"_L1;
constexpr QLatin1StringView suffix = ".json"_L1;

} // namespace

Generations::Generations(QString folder, GenerationPolicy policy)
    : m_folder(std::move(folder))
    , m_policy(policy)
{ }

QList<Generation> Generations::list() const
{
    QList<Generation> generations;
    for (const QFileInfoList files = QDir(m_folder).entryInfoList(QDir::AllEntries);
         const QFileInfo &file : files) {
        const QString name = file.fileName();
        if (!name.startsWith(prefix) || !name.endsWith(suffix))
            continue;
        if (const qint64 number = name.sliced(prefix.size()).chopped(suffix.size()).toLongLong(); number > 0)
            generations.append(
                {number, file.filePath(), Timestamp(Duration(file.lastModified().toMSecsSinceEpoch()))});
    }
    std::ranges::sort(generations, std::greater(), &Generation::number);
    return generations;
}

bool Generations::endsWith(const Registrations &registrations) const
{
    const auto generations = list();
    return !generations.isEmpty() && readRegistryFile(generations.first().path) == registrations;
}

Result<> Generations::add(const Registrations &registrations, Timestamp now) const
{
    const QString name = prefix + u"%1"_s.arg(list().value(0).number + 1, 8, 10, QChar(u'0')) + suffix;
    auto saved = Files::replace(m_folder + u'/' + name, serializeRegistry(registrations));
    if (saved)
        prune(now);
    return saved;
}

void Generations::prune(Timestamp now) const
{
    int kept = 0;
    for (const auto generations = list(); const Generation &generation : generations) {
        if (kept >= m_policy.keep && now - generation.savedAt < m_policy.maxAge)
            continue;
        // Only one that can be restored counts as kept, and one that cannot be judged is never removed.
        const auto content = readRegistryFile(generation.path);
        if (kept < m_policy.keep)
            kept += content ? 1 : 0;
        else if (content || content.error().code == ErrorCode::InvalidJson)
            QFile::remove(generation.path);
    }
}

} // namespace mimamori
