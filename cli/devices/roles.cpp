#include "devices/roles.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace mimamori {

Result<QList<Role>> readRoles(const Invocation &invocation)
{
    if (!invocation.isSet(u"roles"_s))
        return QList<Role>();
    // PowerShell turns an unquoted comma into a space.
    static const QRegularExpression separator(u"[,\\s]"_s);
    const QStringList names = invocation.values(u"roles"_s).join(u',').split(separator, Qt::SkipEmptyParts);
    if (const auto roles = rolesFromJson(QJsonArray::fromStringList(names)))
        return *roles;
    return usageError(
        Cli::tr("--roles must be one or more of conversation, view and admin, with commas between."));
}

QString namesOf(const QList<Role> &roles)
{
    QStringList names;
    for (const Role role : roles)
        names << wireName(role);
    return names.join(", "_L1);
}

} // namespace mimamori
