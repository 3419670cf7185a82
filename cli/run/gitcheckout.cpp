#include "run/gitcheckout.h"

#include "protocol/text.h"

#include <QProcess>

namespace mimamori {

Result<QString> GitCheckout::commit(const QString &folder)
{
    // Inside a git hook, these would beat the folder.
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const QString &variable : {u"GIT_DIR"_s, u"GIT_WORK_TREE"_s, u"GIT_INDEX_FILE"_s})
        environment.remove(variable);

    QProcess git;
    git.setProcessEnvironment(environment);
    git.start(u"git"_s, {u"-C"_s, folder, u"describe"_s, u"--always"_s, u"--dirty"_s, u"--exclude=*"_s});
    if (!git.waitForStarted())
        return Error{ErrorCode::Failed, tr("--git needs git. Install it, or use --commit.")};
    if (git.waitForFinished() && git.exitStatus() == QProcess::NormalExit && git.exitCode() == 0)
        return QString::fromUtf8(git.readAllStandardOutput()).trimmed();

    const QString complaint = QString::fromUtf8(git.readAllStandardError()).section(u'\n', 0, 0);
    return Error{ErrorCode::Usage,
                 tr("Cannot read the commit of %1 (%2). Name a git checkout, or use --commit.")
                     .arg(escapeControls(folder),
                          escapeControls(complaint.isEmpty() ? git.errorString() : complaint))};
}

} // namespace mimamori
