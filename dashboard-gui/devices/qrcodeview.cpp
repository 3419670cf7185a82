#include "devices/qrcodeview.h"

#include "look/shapes.h"
#include "model/devicesview.h"
#include "model/qrcode.h"

#include <QPainter>

namespace mimamori {
namespace {

constexpr int usualSide = 185;
constexpr int smallestModule = 3;

} // namespace

QrCodeView::QrCodeView()
{
    setObjectName(u"qrCode"_s);
    setAccessibleName(DevicePhrases::qrCode());
    hide();
}

void QrCodeView::setText(const QString &text)
{
    m_modules = text.isEmpty() ? QList<QList<bool>>() : qrCodeOf(text);
    const int side = std::max(usualSide, smallestModule * static_cast<int>(m_modules.size()));
    setFixedSize(side, side);
    setVisible(!m_modules.isEmpty());
    update();
}

void QrCodeView::paintEvent(QPaintEvent * /*event*/)
{
    const int count = static_cast<int>(m_modules.size());
    const int step = width() / std::max(count, 1);
    const int margin = (width() - step * count) / 2;
    QPainter painter(this);
    fillRounded(painter, rect(), 8, Qt::white);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int y = 0; y < count; ++y) {
        for (int x = 0; x < count; ++x) {
            if (m_modules.at(y).at(x))
                painter.fillRect(margin + x * step, margin + y * step, step, step, Qt::black);
        }
    }
}

} // namespace mimamori
