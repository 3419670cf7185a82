#include "doctor/wsl.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace mimamori {
namespace {

Finding risk(const QString &text)
{
    return {Tone::Late, u"WSL"_s, text};
}

Finding advice(const QString &text)
{
    return {Tone::Quiet, u"WSL"_s, text};
}

} // namespace

Findings Wsl::checkTraps(const Settings &settings, const HomePaths &paths,
                         const QProcessEnvironment &environment)
{
    Findings findings;
    if (!QFileInfo::exists(u"/run/systemd/system"_s)) {
        findings << risk(
            tr("systemd is off, so no service can be installed. Put systemd=true under [boot] in "
               "/etc/wsl.conf, then run \"wsl.exe --shutdown\"."));
    } else if (!QFileInfo::exists(environment.value(u"XDG_RUNTIME_DIR"_s) + "/bus"_L1)) {
        findings << risk(
            tr("Your user's systemd has no bus. Mend it with \"sudo systemctl restart user@$(id -u)\"."));
    }

    static const QRegularExpression windowsDrive(u"^/mnt/[a-z](/|$)"_s);
    if (paths.stateFolder.contains(windowsDrive)) {
        findings << risk(
            tr("%1 is on a Windows drive, where locks and renames are unreliable. Move it to the Linux disk.")
                .arg(paths.stateFolder));
    }
    for (const QUrl &address : {settings.brainListen, settings.webListen}) {
        if (address.host().contains(u':')) {
            findings << risk(
                tr("Windows may not reach the IPv6 address %1. Listen on 127.0.0.1 or 0.0.0.0, and "
                   "type 127.0.0.1 rather than localhost.")
                    .arg(address.authority()));
        }
    }
    return findings
           << advice(tr("WSL stops a distro soon after its last terminal closes, and the Brain with it. "
                        "\"mimamori service install\" has the steps that keep it running."))
           << advice(tr("A distro that was exported and imported has the same host id as its original. "
                        "Give the copy a new /etc/machine-id."));
}

Finding Wsl::ollamaOnWindows()
{
    return advice(
        tr("If Ollama runs on Windows, 127.0.0.1 reaches it only with networkingMode=mirrored in .wslconfig. "
           "Otherwise set OLLAMA_HOST=0.0.0.0 on Windows, which opens it to the LAN too, let it through the "
           "firewall, and use the address that \"ip route show default\" prints here."));
}

} // namespace mimamori
