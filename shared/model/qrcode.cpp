#include "model/qrcode.h"

#include <qrcodegen.hpp>

namespace mimamori {

QList<QList<bool>> qrCodeOf(const QString &text)
{
    constexpr int margin = 4;
    constexpr qsizetype longestText = 2000;
    const QByteArray bytes = text.toUtf8();
    if (bytes.size() > longestText)
        return {};
    const auto code = qrcodegen::QrCode::encodeText(bytes.constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    QList<QList<bool>> rows;
    for (int y = -margin; y < code.getSize() + margin; ++y) {
        QList<bool> &row = rows.emplace_back();
        for (int x = -margin; x < code.getSize() + margin; ++x)
            row.append(code.getModule(x, y));
    }
    return rows;
}

} // namespace mimamori
