#include "service/servicecommand_windows.h"

#include "platform/api_windows.h"

#include <QDir>

namespace mimamori {

Result<> changeServices(const Invocation &invocation, const Settings &settings, const ServiceRequest &request)
{
    return request.ui ? changeLoginUi(invocation, request)
                      : changeServerServices(invocation, settings, request);
}

Result<QString> findCompanion(const QString &program)
{
    const QString path = win::nativePath(QCoreApplication::applicationDirPath() + u'/' + program + ".exe"_L1);
    if (!QFileInfo::exists(path))
        return Error{ErrorCode::Failed, Cli::tr("%1 is missing. Install it there.").arg(path)};
    return path;
}

Result<> checkTokenIsInHome(const Invocation &invocation, Role role)
{
    const TokenSource stored(role, QProcessEnvironment(), invocation.paths);
    if (stored.read() == TokenSource(role, invocation.environment, invocation.paths).read())
        return {};
    return usageError(Cli::tr("%1 would not reach a program that starts by itself. Save that token in %2, or "
                              "unset the variable.")
                          .arg(TokenSource::variableName(role), stored.origin()));
}

} // namespace mimamori
