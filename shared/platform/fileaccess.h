#pragma once

#include <QFile>

namespace mimamori {

/// As QFile::open(), but a file that this creates is closed to other users.
[[nodiscard]] bool openPrivately(QFile &file, QIODevice::OpenMode mode);
/// As QFile::open(), also at the moment when Files::replace() gives the file its name.
[[nodiscard]] bool openToRead(QFile &file);

} // namespace mimamori
