#pragma once

#include "access/actionpipeline.h"
#include "control/controller.h"
#include "output/terminal.h"
#include "settings/settings.h"

#include <QCommandLineParser>
#include <QEventLoop>

namespace mimamori {

class Invocation;
class ServiceManager;

struct Command
{
    QString name;
    QString operands; ///< As the help shows them: "KIND|ID".
    int maxOperands = 0;
    QString summary;
    QString example;
    QList<QCommandLineOption> options;
    /// The exit code, or an error to print and to take the exit code from.
    std::function<Result<int>(Invocation &)> run;
    /// Everything from the first operand on is another program's command line.
    bool wrapsProgram = false;
};

/// One run of a command: its arguments, and what it works with.
class Invocation
{
public:
    Invocation(const QCommandLineParser &parser, const QProcessEnvironment &processEnvironment);

    const QProcessEnvironment environment;
    const HomePaths paths;
    const Terminal terminal;

    [[nodiscard]] QStringList operands() const { return m_parser.positionalArguments(); }
    /// False also for an option that this command does not have.
    [[nodiscard]] bool isSet(const QString &option) const { return m_parser.optionNames().contains(option); }
    [[nodiscard]] QString value(const QString &option) const
    {
        return isSet(option) ? m_parser.value(option) : QString();
    }
    /// For an option that may be repeated.
    [[nodiscard]] QStringList values(const QString &option) const { return m_parser.values(option); }
    [[nodiscard]] bool isDryRun() const { return isSet(u"dry-run"_s); }
    /// A positive number of seconds.
    [[nodiscard]] Result<Duration> duration(const QString &option, Duration fallback) const;

    /// Read at each call, with --url applied.
    [[nodiscard]] Result<Settings> settings() const;
    /// As settings(), but a slip in the file is only a warning while this home's Brain runs on without it.
    [[nodiscard]] Result<Settings> settingsInUse() const;
    /// Its Brain is another host's.
    [[nodiscard]] bool isConnectedHost(const Settings &settings) const;
    /// For a command that works on the Brain's own files.
    [[nodiscard]] Result<> checkIsBrainsHost() const;
    [[nodiscard]] TokenStore &tokens();
    /// For this host's Brain, or for the mimamori-web that --url or the settings name.
    [[nodiscard]] Result<Controller *> controller();
    [[nodiscard]] Controller &controllerFor(const Settings &settings);

    [[nodiscard]] Result<Overview> readOverview();
    [[nodiscard]] Result<ServiceStatus> readService();
    /// As a dry run if --dry-run is given. Prints what was done, or would be.
    Result<ActionOutcome> perform(Action action);
    /// For an action on this host's own files, by whoever holds the token.
    [[nodiscard]] Result<ActionOutcome> performHere(const Action &action, const TokenStore &holdings,
                                                    const Result<QByteArray> &token,
                                                    const std::function<Result<ActionPlan>()> &plan) const;
    /// The second half of perform(), for an action that went another way.
    Result<ActionOutcome> conclude(const Result<ActionOutcome> &outcome);

private:
    const QCommandLineParser &m_parser;
    mutable bool m_hasWarnedOfSettings = false;
    std::optional<TokenStore> m_tokens;
    std::optional<Auditor> m_auditor;
    std::unique_ptr<Controller> m_controller;
    ServiceManager *m_localService = nullptr; ///< The controller owns it.
};

/// Which role a server gives the token.
[[nodiscard]] Result<Role> askRole(const QUrl &server, const QByteArray &token);

[[nodiscard]] Error usageError(const QString &message);
[[nodiscard]] QCommandLineOption dryRunOption();
[[nodiscard]] QCommandLineOption urlOption();

/// Runs the event loop until begin(callback) has been answered.
template <typename T, typename Begin>
[[nodiscard]] Result<T> waitFor(Begin begin)
{
    std::optional<Result<T>> result;
    QEventLoop loop;
    begin([&](const Result<T> &answer) {
        result = answer;
        loop.quit();
    });
    if (!result)
        loop.exec();
    return *result;
}

/// Asks again and again, with the event loop running. False if the time ran out.
bool pollUntil(const std::function<bool()> &condition, Duration limit);

} // namespace mimamori
