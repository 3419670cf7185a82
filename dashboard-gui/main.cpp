#include "buildinfo.h"
#include "desktop/launch.h"
#include "desktop/singleinstance.h"
#include "mainwindow.h"
#include "model/language.h"
#include "model/phrases.h"
#include "platform/desktop.h"
#include "platform/exit.h"
#include "platform/processes.h"
#include "platform/terminationwatcher.h"
#include "settings/settings.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

using namespace mimamori;

namespace {

Language preferredLanguage(const HomePaths &paths, const QProcessEnvironment &environment)
{
    const Language chosen = Preferences(paths).language();
    // A fault in the settings is for the window to show.
    const auto settings = Settings::load(paths, environment);
    return chosen == Language::Auto && settings ? settings->language : chosen;
}

class Dashboard
{
    Q_DECLARE_TR_FUNCTIONS(Dashboard)

public:
    [[nodiscard]] static QList<QCommandLineOption> options();
    [[nodiscard]] static Result<> run(QCommandLineParser &parser, QProcessEnvironment environment);

private:
    [[nodiscard]] static Result<> quitRunning(const HomePaths &paths);
    [[nodiscard]] static Result<> show(const HomePaths &paths, const QProcessEnvironment &environment,
                                       bool staysInTray, Translation &translation);
};

QList<QCommandLineOption> Dashboard::options()
{
    return {{u"tray"_s, tr("Start in the tray, if there is one.")},
            {u"quit"_s, tr("End the running dashboard.")},
            {u"home"_s, Phrases::homeOption(), u"FOLDER"_s},
            {u"language"_s, tr("auto, en or ja."), u"LANGUAGE"_s},
            {u"version"_s, tr("Print the version.")},
            {{u"h"_s, u"help"_s}, tr("Print this help.")}};
}

Result<> Dashboard::run(QCommandLineParser &parser, QProcessEnvironment environment)
{
    const bool isWellFormed = parser.parse(QCoreApplication::arguments());
    if (parser.isSet(u"home"_s))
        environment.insert(homeVariable, QDir(parser.value(u"home"_s)).absolutePath());
    const HomePaths paths = HomePaths::fromEnvironment(environment);
    const auto language = parser.isSet(u"language"_s) ? fromWireName<Language>(parser.value(u"language"_s))
                                                      : preferredLanguage(paths, environment);
    Translation translation(language.value_or(Language::Auto));

    if (!isWellFormed || !parser.positionalArguments().isEmpty()) {
        const QString problem =
            isWellFormed ? Phrases::unexpectedArgument().arg(parser.positionalArguments().constFirst())
                         : parser.errorText();
        return Error{ErrorCode::Usage, tr("%1 See \"mimamori-dashboard --help\".").arg(problem)};
    }
    if (!language)
        return Error{ErrorCode::Usage, Phrases::badLanguageOption()};
    if (parser.isSet(u"version"_s))
        parser.showVersion();
    if (parser.isSet(u"help"_s)) {
        QCommandLineParser translated;
        translated.setApplicationDescription(
            tr("Shows the Brain, its UIs and its models, in a window and in the tray."));
        translated.addOptions(options());
        translated.showHelp();
    }
    return parser.isSet(u"quit"_s) ? quitRunning(paths)
                                   : show(paths, environment, parser.isSet(u"tray"_s), translation);
}

Result<> Dashboard::quitRunning(const HomePaths &paths)
{
    if (const auto holder = FileLock::holder(dashboardLockPath(paths)); holder && !*holder)
        return {};
    const auto ended = terminateLockHolder(dashboardLockPath(paths));
    if (!ended)
        return ended.error();
    for (const QDeadlineTimer deadline(10s); isProcessAlive(*ended); QThread::msleep(20)) {
        if (deadline.hasExpired())
            return Error{ErrorCode::Failed, Phrases::doesNotEnd().arg(describeProcess(*ended))};
    }
    return {};
}

Result<> Dashboard::show(const HomePaths &paths, const QProcessEnvironment &environment, bool staysInTray,
                         Translation &translation)
{
    if (!qobject_cast<QApplication *>(QCoreApplication::instance())) {
        return Error{ErrorCode::Failed,
                     tr("There is no display. Use \"mimamori status\", or the page in a browser.")};
    }
    const TerminationWatcher termination;
    QObject::connect(&termination, &TerminationWatcher::terminationRequested,
                     [] { QCoreApplication::exit(); });
    SingleInstance instance(paths);
    if (auto claimed = instance.claim(); !claimed) {
        if (claimed.error().code != ErrorCode::AlreadyRunning)
            return claimed;
        if (staysInTray || instance.raiseFirst())
            return {};
        return Error{ErrorCode::AlreadyRunning, tr("A dashboard is running, but does not answer. "
                                                   "\"mimamori-dashboard --quit\" ends it.")};
    }

    QApplication::setStyle(u"Fusion"_s);
    QApplication::setQuitOnLastWindowClosed(false);
    std::optional<MainWindow> window;
    std::function<void()> makeWindow = [&] {
        window.emplace(paths, environment);
        QObject::connect(&instance, &SingleInstance::raiseRequested, &*window, &MainWindow::bringToFront);
        QObject::connect(
            &*window, &MainWindow::languageChanged, &instance,
            [&] {
                translation.choose(preferredLanguage(paths, environment));
                makeWindow();
                window->show();
            },
            Qt::QueuedConnection);
    };
    makeWindow();
    if (!staysInTray) {
        window->show();
    } else if (!QSystemTrayIcon::isSystemTrayAvailable()) {
        // At login the tray may come a little later.
        QTimer::singleShot(5s, &*window, [&window] {
            if (!QSystemTrayIcon::isSystemTrayAvailable())
                window->show();
        });
    }
    QApplication::exec();
    return {};
}

} // namespace

int main(int argc, char *argv[])
{
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    const bool canShow = hasDisplay(environment) || environment.value(u"QT_QPA_PLATFORM"_s) == "offscreen"_L1;
    const std::unique_ptr<QCoreApplication> application =
        canShow ? std::make_unique<QApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    QCoreApplication::setApplicationName(u"mimamori-dashboard"_s);
    QCoreApplication::setApplicationVersion(describeBuild());

    QCommandLineParser parser;
    parser.addOptions(Dashboard::options());
    const Result<> outcome = Dashboard::run(parser, environment);
    if (!outcome)
        reportStartFailure(outcome.error().message);
    return finishProcess(outcome ? ExitDone : exitCode(outcome.error().code));
}
