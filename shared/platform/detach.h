#pragma once

#include <QProcess>

namespace mimamori {

/// As QProcess::startDetached(), and the program holds no pipe of this one's and outlives its terminal.
/// All three standard streams must have been given a file.
[[nodiscard]] bool startDetached(QProcess &process, qint64 *pid = nullptr);

} // namespace mimamori
