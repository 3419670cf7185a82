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
            generations.append({number, file.filePath(),
                                Timestamp(Duration(file.lastModified().toMSecsSinceEpoch())), file.size()});
    }
    std::ranges::sort(generations, std::greater(), &Generation::number);
    return generations;
}

bool Generations::endsWith(const Registrations &registrations) const
{
    const auto generations = list();
    return !generations.isEmpty() && readRegistryFile(generations.first().path) == registrations;
}

Result<> Generations::add(const Registrations &registrations, Now now) const
{
    const qint64 number = list().value(0).number + 1;
    const QString name = prefix + u"%1"_s.arg(number, 8, 10, QChar(u'0')) + suffix;
    auto saved = Files::replace(m_folder + u'/' + name, serializeRegistry(registrations));
    if (saved) {
        m_savedAt.insert(number, now.monotonic);
        prune(now);
    }
    return saved;
}

void Generations::noteAges(Now now) const
{
    QHash<qint64, Instant> savedAt;
    for (const auto generations = list(); const Generation &each : generations)
        savedAt.insert(
            each.number,
            m_savedAt.value(each.number, now.monotonic - std::max(now.wall - each.savedAt, Duration())));
    m_savedAt = savedAt;
}

void Generations::prune(Now now) const
{
    constexpr qint64 blockSize = 4096;
    noteAges(now);
    int kept = 0;
    qint64 size = 0;
    for (const auto generations = list(); const Generation &generation : generations) {
        size += std::max(generation.size, blockSize);
        const Duration age = now.monotonic - m_savedAt.value(generation.number, now.monotonic);
        if (kept >= m_policy.keep && age < m_policy.maxAge && size <= largestSize)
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
