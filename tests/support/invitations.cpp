#include "support/invitations.h"

#include "support/testing.h"

namespace mimamori::test {

void showPublicAddresses(Installation &home)
{
    home.set("brain.public_url", "\"http://192.0.2.5:8420\"");
    home.set("web.public_url", "\"http://192.0.2.5:8421\"");
}

void putBehindWslNat(Installation &home)
{
    const QString powerShell = home.path(u"windows/powershell.exe"_s);
    writeFile(powerShell, "#!/bin/sh\necho 192.0.2.5\n");
    QFile::setPermissions(powerShell, QFile::ReadOwner | QFile::ExeOwner);
    home.environment.insert(u"PATH"_s, home.path(u"windows:"_s) + home.environment.value(u"PATH"_s));
    home.environment.insert(u"WSL_DISTRO_NAME"_s, u"Ubuntu"_s);
    home.set("brain.listen", "\"0.0.0.0:" + QByteArray::number(home.brainUrl().port()) + '"');
}

bool canReadQrCodes()
{
    return !findTool(u"zbarimg"_s).isEmpty();
}

QString readQrCode(const QByteArray &png)
{
    const QTemporaryDir folder;
    const QString image = folder.filePath(u"screen.png"_s);
    writeFile(image, png);
    return runToEnd(findTool(u"zbarimg"_s),
                    {u"--quiet"_s, u"--raw"_s, u"--nodbus"_s, u"-Sdisable"_s, u"-Sqrcode.enable"_s, image},
                    {})
        .output.trimmed();
}

} // namespace mimamori::test
