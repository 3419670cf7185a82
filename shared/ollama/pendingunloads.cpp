#include "ollama/pendingunloads.h"

#include "platform/files.h"
#include "protocol/json.h"
#include "storage/storedformat.h"

#include <QCryptographicHash>
#include <QDir>

namespace mimamori {
namespace {

constexpr int formatVersion = 1;
/// After this, "unloading" becomes "still loaded".
constexpr Duration patience = 10s;
/// A model whose expiry has moved has been used again: that cancelled the unload, or came after one that
/// nobody saw finish. It reads "still loaded" only for as long as the operator may be waiting.
constexpr Duration memoryOfReusedModel = 1min;

struct Note
{
    QString model;
    Timestamp askedAt;
    std::optional<Timestamp> expiresAt;
};

QString fileNameFor(const QString &name)
{
    return QString::fromLatin1(QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha256).toHex());
}

Result<Note> readNote(const QString &path)
{
    const auto bytes = Files::read(path);
    if (!bytes)
        return bytes.error();
    const auto object = StoredFormat::parse(bytes->value_or(QByteArray()), formatVersion, path);
    if (!object)
        return object.error();
    return Note{(*object)["model"_L1].toString(),
                readTimestamp((*object)["asked_at"_L1]).value_or(Timestamp{}),
                readTimestamp((*object)["expires_at"_L1])};
}

/// False if the unload is over.
bool mark(QList<ModelStatus> &models, const Note &note, Timestamp listedAt)
{
    const Duration age = std::chrono::abs(listedAt - note.askedAt);
    const auto model = std::ranges::find(models, note.model, &ModelStatus::name);
    if (model == models.end() || !model->loaded)
        return listedAt <= note.askedAt && age < patience; // A list from before the unload proves nothing.
    if (model->expiresAt != note.expiresAt && age > memoryOfReusedModel)
        return false;
    model->unloading = age < patience;
    model->stillLoaded = !model->unloading;
    return true;
}

} // namespace

PendingUnloads::PendingUnloads(const HomePaths &paths, const QString &label)
    : m_folder(paths.stateFolder + "/unloads"_L1)
{
    if (!label.isEmpty())
        m_folder += u'/' + fileNameFor(label);
}

Result<> PendingUnloads::note(const ModelStatus &model, Timestamp now) const
{
    if (auto folder = Files::makeFolder(m_folder); !folder)
        return folder;
    const QJsonObject object{{u"model"_s, model.name},
                             {u"asked_at"_s, toRfc3339(now)},
                             {u"expires_at"_s, model.expiresAt ? toRfc3339(*model.expiresAt) : QJsonValue()}};
    return Files::replace(m_folder + u'/' + fileNameFor(model.name) + ".json"_L1,
                          StoredFormat::serialize(object, formatVersion), Files::Sync::No);
}

void PendingUnloads::reconcile(QList<ModelStatus> &models, Timestamp listedAt) const
{
    const QDir folder(m_folder);
    for (const QStringList names = folder.entryList(QDir::Files); const QString &name : names) {
        if (!name.endsWith(".json"_L1))
            continue;
        const QString path = folder.filePath(name);
        const auto note = readNote(path);
        const bool isWanted =
            note ? mark(models, *note, listedAt) : note.error().code != ErrorCode::InvalidJson;
        if (!isWanted)
            QFile::remove(path);
    }
}

} // namespace mimamori
