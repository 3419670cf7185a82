// mimamori-service-helper: the steps of "mimamori service" that need an administrator, and no others.
// It has no console to speak on, so its exit code is Windows's error code.

#include "control/scm/serviceaccount_windows.h"
#include "control/scm/servicecommandline_windows.h"
#include "control/scm/servicehandle_windows.h"
#include "platform/homepaths_windows.h"
#include "platform/security_windows.h"

#include <QCommandLineParser>
#include <QDir>

#include <aclapi.h>
#include <array>
#include <sddl.h>

using namespace mimamori;

namespace {

constexpr DWORD mayRun = FILE_GENERIC_READ | FILE_GENERIC_EXECUTE;
constexpr DWORD mayModify = mayRun | FILE_GENERIC_WRITE | DELETE;

struct Installation
{
    HomePaths home;
    QString operatorSid;
    QString ollamaHost;
    DWORD stopMilliseconds = 0;
    ServiceAccount brain;
    ServiceAccount web;
};

DWORD errorUnless(bool hasSucceeded)
{
    return hasSucceeded ? ERROR_SUCCESS : ::GetLastError();
}

DWORD writeMachineSetting(const QString &key, const QString &name, DWORD type, const QString &value)
{
    return ::RegSetKeyValueW(HKEY_LOCAL_MACHINE, win::wide(key), win::wide(name), type, win::wide(value),
                             static_cast<DWORD>((value.size() + 1) * sizeof(wchar_t)));
}

/// Whether a folder takes on its parent's rights, which under ProgramData would let every user in.
enum class Inheritance : SECURITY_INFORMATION { AsItIs = 0, Blocked = PROTECTED_DACL_SECURITY_INFORMATION };

/// Adds to the rights on a file, or on a folder and on all that inherits from it.
DWORD grant(const QString &folder, const QString &sid, DWORD rights, Inheritance inheritance)
{
    std::wstring path = win::nativePath(folder).toStdWString();
    PSID account = nullptr;
    if (!::ConvertStringSidToSidW(win::wide(sid), &account))
        return ::GetLastError();
    const win::LocalMemory accountMemory(account);
    EXPLICIT_ACCESSW entry{rights, GRANT_ACCESS, SUB_CONTAINERS_AND_OBJECTS_INHERIT};
    ::BuildTrusteeWithSidW(&entry.Trustee, account);

    ACL *former = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (const DWORD error = ::GetNamedSecurityInfoW(path.data(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION,
                                                    nullptr, nullptr, &former, nullptr, &descriptor))
        return error;
    const win::LocalMemory descriptorMemory(descriptor);
    ACL *extended = nullptr;
    if (const DWORD error = ::SetEntriesInAclW(1, &entry, former, &extended))
        return error;
    const win::LocalMemory listMemory(extended);
    const auto parts = DACL_SECURITY_INFORMATION | static_cast<SECURITY_INFORMATION>(inheritance);
    return ::SetNamedSecurityInfoW(path.data(), SE_FILE_OBJECT, parts, nullptr, nullptr, extended, nullptr);
}

/// Mimamori's own files and folders inherit nothing, so each is given the rights itself.
DWORD grantThroughout(const QString &path, const QString &sid, DWORD rights, Inheritance inheritance)
{
    DWORD error = grant(path, sid, rights, inheritance);
    for (const auto entries =
             QDir(path).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
         const QFileInfo &entry : entries) {
        if (error || entry.isSymbolicLink() || entry.isJunction())
            continue;
        error = entry.isDir() ? grantThroughout(entry.filePath(), sid, rights, Inheritance::AsItIs)
                              : grant(entry.filePath(), sid, rights, Inheritance::AsItIs);
    }
    return error == ERROR_FILE_NOT_FOUND ? ERROR_SUCCESS : error; // A running server's temporary file.
}

/// Creating it must succeed the first time: a folder that is already there may be anybody's.
DWORD makeUsualHome()
{
    const QString folder = win::nativePath(win::usualServiceHome());
    win::Security security(u"O:BAD:P(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)"_s);
    const DWORD error = errorUnless(::CreateDirectoryW(win::wide(folder), security.attributes()));
    if (error && (error != ERROR_ALREADY_EXISTS || win::notedServiceHome().isEmpty()))
        return error;
    return writeMachineSetting(win::machineKey, win::serviceHomeValue, REG_SZ, folder);
}

DWORD grantFolders(const Installation &wanted)
{
    const QString home = wanted.home.stateFolder;
    const QString programs = QCoreApplication::applicationDirPath();
    DWORD error = grant(home, wanted.operatorSid, FILE_ALL_ACCESS, Inheritance::Blocked);
    for (const ServiceAccount &account : {wanted.brain, wanted.web}) {
        if (!error)
            error = grantThroughout(home, account.sid(), mayModify, Inheritance::Blocked);
        // As for a zip that was unpacked in the operator's own folder.
        if (!error && !win::isOpenToAllUsers(programs))
            error = grant(programs, account.sid(), mayRun, Inheritance::AsItIs);
    }
    return error;
}

win::ServiceHandle createOrUpdate(const ServiceAccount &account, const QString &commandLine)
{
    const QString accountName = account.name();
    if (auto service = win::openService(account.service, SERVICE_ALL_ACCESS)) {
        const bool isUpdated = ::ChangeServiceConfigW(
            service.get(), SERVICE_WIN32_OWN_PROCESS, SERVICE_AUTO_START, SERVICE_ERROR_NORMAL,
            win::wide(commandLine), nullptr, nullptr, nullptr, win::wide(accountName), nullptr, nullptr);
        return isUpdated ? std::move(service) : nullptr;
    }
    const win::ServiceHandle manager(::OpenSCManagerW(nullptr, nullptr, SC_MANAGER_CREATE_SERVICE));
    if (!manager)
        return nullptr;
    return win::ServiceHandle(::CreateServiceW(
        manager.get(), win::wide(account.service), win::wide(account.service), SERVICE_ALL_ACCESS,
        SERVICE_WIN32_OWN_PROCESS, SERVICE_AUTO_START, SERVICE_ERROR_NORMAL, win::wide(commandLine), nullptr,
        nullptr, nullptr, win::wide(accountName), nullptr));
}

/// Windows's default rights, and for each of the operators the right to start and stop it.
DWORD setRights(SC_HANDLE service, const QStringList &operators)
{
    QString sddl = u"D:(A;;CCLCSWRPWPDTLOCRRC;;;SY)(A;;CCDCLCSWRPWPDTLOCRSDRCWDWO;;;BA)"
                   "(A;;CCLCSWLOCRRC;;;IU)(A;;CCLCSWLOCRRC;;;SU)"_s;
    for (const QString &sid : operators)
        sddl += u"(A;;CCLCRPWPLORC;;;%1)"_s.arg(sid);
    const win::Security security(sddl);
    return errorUnless(
        security.descriptor()
        && ::SetServiceObjectSecurity(service, DACL_SECURITY_INFORMATION, security.descriptor()));
}

/// A crash is followed by a restart, five times in five minutes. An exit with a code is not.
DWORD setBehaviour(SC_HANDLE service, std::wstring purpose, DWORD stopMilliseconds)
{
    std::array<SC_ACTION, 6> actions{};
    actions.fill({SC_ACTION_RESTART, 3000});
    actions.back() = {SC_ACTION_NONE, 0};
    SERVICE_FAILURE_ACTIONSW failure{
        .dwResetPeriod = 300, .cActions = static_cast<DWORD>(actions.size()), .lpsaActions = actions.data()};
    SERVICE_DESCRIPTIONW description{purpose.data()};
    SERVICE_PRESHUTDOWN_INFO shutdown{stopMilliseconds};
    // A service's account may otherwise impersonate, by which a tool could make itself the system.
    std::wstring onlyPrivilege = L"SeChangeNotifyPrivilege";
    onlyPrivilege += L'\0';
    SERVICE_REQUIRED_PRIVILEGES_INFOW privileges{onlyPrivilege.data()};
    return errorUnless(
        ::ChangeServiceConfig2W(service, SERVICE_CONFIG_FAILURE_ACTIONS, &failure)
        && ::ChangeServiceConfig2W(service, SERVICE_CONFIG_DESCRIPTION, &description)
        && (::ChangeServiceConfig2W(service, SERVICE_CONFIG_REQUIRED_PRIVILEGES_INFO, &privileges)
            || ::GetLastError() == ERROR_INVALID_LEVEL) // Wine knows no privileges.
        && ::ChangeServiceConfig2W(service, SERVICE_CONFIG_PRESHUTDOWN_INFO, &shutdown));
}

DWORD setVariables(const QString &service, const QString &ollamaHost)
{
    const QString key = win::serviceKey(service);
    if (!ollamaHost.isEmpty())
        return writeMachineSetting(key, u"Environment"_s, REG_MULTI_SZ,
                                   "OLLAMA_HOST="_L1 + ollamaHost + u'\0');
    ::RegDeleteKeyValueW(HKEY_LOCAL_MACHINE, win::wide(key), L"Environment");
    return ERROR_SUCCESS;
}

DWORD installService(const Installation &wanted, ServerKind server)
{
    const bool isBrain = server == ServerKind::Brain;
    const ServiceAccount &account = isBrain ? wanted.brain : wanted.web;
    const auto service = createOrUpdate(account, ServiceCommandLine::of(server, wanted.home).text());
    if (!service)
        return ::GetLastError();
    // The web view starts and stops the Brain for the dashboards on other hosts.
    QStringList operators{wanted.operatorSid};
    if (isBrain)
        operators << wanted.web.sid();
    if (const DWORD error = setRights(service.get(), operators))
        return error;
    if (const DWORD error = setBehaviour(service.get(), isBrain ? L"Mimamori Brain" : L"Mimamori web view",
                                         wanted.stopMilliseconds))
        return error;
    return setVariables(account.service, wanted.ollamaHost);
}

DWORD install(const Installation &wanted)
{
    const bool isUsualHome = QDir(wanted.home.stateFolder) == QDir(win::usualServiceHome());
    // The services first, since their accounts come into being with them.
    for (const ServerKind server : allValues<ServerKind>()) {
        if (const DWORD error = installService(wanted, server))
            return error;
    }
    if (const DWORD error = isUsualHome ? makeUsualHome() : ERROR_SUCCESS)
        return error;
    return grantFolders(wanted);
}

DWORD remove(const QStringList &names)
{
    for (const QString &name : names) {
        const auto service = win::openService(name, DELETE);
        const DWORD error = errorUnless(service && ::DeleteService(service.get()));
        if (error && error != ERROR_SERVICE_DOES_NOT_EXIST && error != ERROR_SERVICE_MARKED_FOR_DELETE)
            return error;
    }
    return ERROR_SUCCESS;
}

DWORD run()
{
    const QCommandLineOption home(u"home"_s, {}, u"FOLDER"_s);
    const QCommandLineOption operatorSid(u"operator"_s, {}, u"SID"_s);
    const QCommandLineOption ollamaHost(u"ollama-host"_s, {}, u"ADDRESS"_s);
    const QCommandLineOption stopTime(u"stop-ms"_s, {}, u"MS"_s);
    QCommandLineParser parser;
    parser.addOptions({home, operatorSid, ollamaHost, stopTime});
    if (!parser.parse(QCoreApplication::arguments()))
        return ERROR_BAD_ARGUMENTS;
    const QStringList operands = parser.positionalArguments();
    if (operands.value(0) == "remove"_L1)
        return remove(operands.sliced(1));
    if (operands.value(0) != "install"_L1 || operands.size() != 3 || !parser.isSet(home)
        || !parser.isSet(operatorSid))
        return ERROR_BAD_ARGUMENTS;

    const QStringList names = operands.sliced(1);
    const bool isFirstTime = !ServiceCommandLine::ofInstalled(names[0]);
    const DWORD error = install({HomePaths::inFolder(parser.value(home)),
                                 parser.value(operatorSid),
                                 parser.value(ollamaHost),
                                 parser.value(stopTime).toUInt(),
                                 {names[0]},
                                 {names[1]}});
    // Half an installation would start at the next boot, on a home that may not be ours.
    if (error && isFirstTime)
        remove(names);
    return error;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    return static_cast<int>(run());
}
