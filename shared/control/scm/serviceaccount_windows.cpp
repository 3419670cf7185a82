#include "control/scm/serviceaccount_windows.h"

#include "protocol/literals.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace mimamori {

QString ServiceAccount::name() const
{
    return "NT SERVICE\\"_L1 + service;
}

QString ServiceAccount::sid() const
{
    const QString upper = service.toUpper();
    const QByteArray digest = QCryptographicHash::hash(
        {reinterpret_cast<const char *>(upper.utf16()), upper.size() * 2}, QCryptographicHash::Sha1);
    QString text = u"S-1-5-80"_s;
    for (qsizetype offset = 0; offset < digest.size(); offset += sizeof(quint32))
        text += u'-' + QString::number(qFromLittleEndian<quint32>(digest.constData() + offset));
    return text;
}

} // namespace mimamori
