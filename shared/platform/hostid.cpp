#include "platform/hostid.h"

#include <QMessageAuthenticationCode>

#include <cctype>

namespace mimamori {

std::optional<QString> Host::idFromMachineId(QByteArray machineId)
{
    machineId.removeIf(
        [](uchar byte) { return byte == '-' || byte == '{' || byte == '}' || std::isspace(byte); });
    const bool isHex = std::ranges::all_of(machineId, [](uchar byte) { return std::isxdigit(byte) != 0; });
    if (machineId.isEmpty() || !isHex)
        return std::nullopt;
    const QByteArray digest = QMessageAuthenticationCode::hash("mimamori.host_id.v1"_ba, machineId.toLower(),
                                                               QCryptographicHash::Sha256);
    return QString::fromLatin1(digest.toHex().first(32));
}

} // namespace mimamori
