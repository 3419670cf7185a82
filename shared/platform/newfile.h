#pragma once

#include "protocol/result.h"

#include <QFile>

namespace mimamori {

/// A file too large for Files::replace(), written piece by piece. It gets its name only once it is whole and
/// on disk.
class NewFile
{
public:
    explicit NewFile(QString path);
    ~NewFile();
    Q_DISABLE_COPY_MOVE(NewFile)

    /// A fault is kept for commit().
    void write(QByteArrayView bytes);
    [[nodiscard]] bool hasFailed() const { return !m_outcome; }
    /// Fails with StorageFailed.
    Result<> commit();

private:
    QString m_path;
    QFile m_temporary;
    Result<> m_outcome;
};

} // namespace mimamori
