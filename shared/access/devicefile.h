#pragma once

#include "access/deviceroll.h"

namespace mimamori {

/// devices.json, which both servers and each dashboard on their host change under a lock. Every call may
/// block.
class DeviceFile
{
public:
    using Change = std::function<Result<>(DeviceRoll &)>;
    enum class IfDamaged { Fail, BeginAnew };

    explicit DeviceFile(QString path)
        : m_path(std::move(path))
    { }

    [[nodiscard]] const QString &path() const { return m_path; }
    /// Empty if there is no file. Fails with InvalidJson for damage, with NewerFormat, or with StorageFailed.
    [[nodiscard]] Result<DeviceRoll> read() const;
    /// On disk when it returns. A damaged file that is begun anew is kept under another name.
    [[nodiscard]] Result<> update(const Change &change, Timestamp now,
                                  IfDamaged ifDamaged = IfDamaged::Fail) const;

    [[nodiscard]] static Result<DeviceRoll> parse(const QByteArray &bytes, const QString &path);
    [[nodiscard]] static QByteArray serialize(const DeviceRoll &roll);

private:
    QString m_path;
};

} // namespace mimamori
