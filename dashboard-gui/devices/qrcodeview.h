#pragma once

#include <QWidget>

namespace mimamori {

/// Black on white in every theme, with whole pixels for each module. It is hidden while it has no text.
class QrCodeView : public QWidget
{
public:
    QrCodeView();

    void setText(const QString &text);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<QList<bool>> m_modules;
};

} // namespace mimamori
