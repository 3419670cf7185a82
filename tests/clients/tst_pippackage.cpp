#include "uiclient/assistants.h"
#include "uiclient/uitesting.h"

#include <csignal>

using namespace mimamori;
using namespace mimamori::test;

namespace {

// The system's own, since it has setuptools and wheel without a download.
const QString systemPython = u"/usr/bin/python3"_s;

} // namespace

/// The Python client as pip installs it, outside the checkout.
class PipPackageTest : public QObject
{
    Q_OBJECT

    /// Its output if it fails, else nothing.
    QString failureOfRunning(const QString &program, const QStringList &arguments) const
    {
        const Finished finished = runToEnd(program, arguments, workshop.environment);
        return finished.exitCode == 0 ? QString() : "Failed: "_L1 + finished.output + finished.errors;
    }

    QString failureOfInstalling(const QString &venv, const QString &source) const
    {
        const QString failure =
            failureOfRunning(systemPython, {u"-m"_s, u"venv"_s, u"--system-site-packages"_s,
                                            u"--without-pip"_s, workshop.path(venv)});
        return failure
               + failureOfRunning(workshop.path(venv + "/bin/python"_L1),
                                  {u"-m"_s, u"pip"_s, u"install"_s, u"--isolated"_s, u"--no-index"_s,
                                   u"--no-cache-dir"_s, u"--no-build-isolation"_s, u"--ignore-installed"_s,
                                   source});
    }

    std::unique_ptr<ChildProcess> startVoice(const Installation &home,
                                             const QString &language = u"en"_s) const
    {
        return home.spawn(workshop.path(u"from-folder/bin/mimamori-example-voice"_s),
                          {u"--language"_s, language});
    }

    Installation workshop;
    std::unique_ptr<ScriptedAssistant> assistant;

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE(failureOfRunning(systemPython, {u"-c"_s, u"import setuptools, pip, venv, wheel"_s}).isEmpty(),
                "python3-pip, python3-setuptools, python3-venv and python3-wheel are not all installed");
        // From a copy, since pip builds inside the folder.
        const QString copy = u"mkdir -p \"$1\" && cp -r \"$2\" \"$1\" && rm -rf \"$1/python/build\""_s;
        QCOMPARE(
            failureOfRunning(findTool(u"sh"_s), {u"-c"_s, copy, u"sh"_s, workshop.path(u"source/uiclient"_s),
                                                 sourcePath(u"uiclient/python"_s)}),
            QString());
        QCOMPARE(failureOfInstalling(u"from-folder"_s, workshop.path(u"source/uiclient/python"_s)),
                 QString());
    }

    void init()
    {
        assistant = std::make_unique<ScriptedAssistant>();
        assistant->home.set("agents.default.tools.ask_user", "'allow'");
        QVERIFY(assistant->start());
    }

    void cleanup() { assistant.reset(); }

    void aTypeCheckerSeesItsTypes()
    {
        REQUIRE(failureOfRunning(systemPython, {u"-c"_s, u"import mypy"_s}).isEmpty(),
                "python3-mypy is not installed");
        QCOMPARE(failureOfRunning(workshop.path(u"from-folder/bin/python"_s),
                                  {u"-m"_s, u"mypy"_s, u"--strict"_s, u"--cache-dir=/dev/null"_s,
                                   sourcePath(u"tests/clients/programs/typed.py"_s)}),
                 QString());
    }

    void itInstallsFromAGitUrlAndConverses()
    {
        REQUIRE(!findTool(u"git"_s).isEmpty(), "git is not installed");
        const QString commit = u"cd \"$1\" && cp \"$2\" . && git init -q -b main && git add . "
                               "&& git -c user.name=test -c user.email=test commit -qm Sources"_s;
        QCOMPARE(failureOfRunning(findTool(u"sh"_s), {u"-c"_s, commit, u"sh"_s, workshop.path(u"source"_s),
                                                      sourcePath(u".gitignore"_s)}),
                 QString());
        const QString url = u"git+file://%1#subdirectory=uiclient/python"_s.arg(workshop.path(u"source"_s));
        QCOMPARE(failureOfInstalling(u"from-git"_s, url), QString());

        const auto program = assistant->home.spawn(workshop.path(u"from-git/bin/python"_s),
                                                   {sourcePath(u"tests/clients/programs/typed.py"_s)});
        QVERIFY(assistant->say(u"Good morning. It is sunny"_s));
        QVERIFY(assistant->say(u"Rain"_s));
        QCOMPARE(program->waitForExit(), 0);
        QCOMPARE(program->output(), u"Good morning.\nIt is sunny\nRain 3\n"_s);
    }

    void theVoiceSpeaksSentencesUntilItIsInterrupted()
    {
        const auto voice = startVoice(assistant->home);
        voice->write("昔話をして\n");
        QVERIFY(assistant->beginToSay(u"昔々のことです。ある所に"_s));
        EVENTUALLY_EQUAL(voice->output(), u"昔々のことです。\n"_s);

        const auto &story = assistant->lastChat();
        voice->write("Stop\n");
        EVENTUALLY(!story.isOpen());
        voice->closeInput();
        QVERIFY(assistant->say(u"All right."_s));
        QCOMPARE(voice->waitForExit(), 0);
        QCOMPARE(voice->output(), u"昔々のことです。\nAll right.\n"_s);
        QCOMPARE(voice->errors(), QString());
    }

    void theVoiceTakesAnswersToItsPrompts()
    {
        const auto voice = startVoice(assistant->home);
        voice->write("Lights!\n");
        auto *chat = assistant->nextChat();
        QVERIFY(chat);
        chat->callTool(u"ask_user"_s, object("{'question': 'Where?'}"));
        chat->finish();
        EVENTUALLY_EQUAL(voice->output(), u"Where?\n"_s);
        voice->write("In the hall\n");
        QVERIFY(assistant->callLights(u"hall"_s, u"One moment"_s));
        EVENTUALLY(voice->output().endsWith("Say yes or no.\n"_L1));
        VERIFY_CONTAINS(voice->output(), "One moment\nMay I use lights? room: \"hall\". Say"_L1);
        voice->write("Yes.\n");
        QVERIFY(assistant->say(u"Done."_s));
        EVENTUALLY(voice->output().endsWith("Done.\n"_L1));
        QCOMPARE(assistant->lightsSwitched(), 1);

        voice->write("Again!\n");
        QVERIFY(assistant->callLights());
        EVENTUALLY(voice->output().endsWith("Say yes or no.\n"_L1));
        voice->write("Yesterday was dark\n");
        QVERIFY(assistant->say(u"It was."_s));
        EVENTUALLY(voice->output().endsWith("It was.\n"_L1));
        QCOMPARE(assistant->lightsSwitched(), 1);

        voice->sendSignal(SIGINT);
        QCOMPARE(voice->waitForExit(), 130);
        QCOMPARE(voice->errors(), QString());
    }

    void theVoicePutsAReservationKindly()
    {
        Installation home; // Without an Ollama, since the scripted one takes an unload for a fault.
        QCOMPARE(home.cli({u"reserve"_s, u"--for"_s, u"1h"_s}).exitCode, 0);
        QVERIFY(home.startBrain());
        const auto voice = startVoice(home, u"ja"_s);
        voice->write("Hello\n");
        EVENTUALLY(voice->output().contains(u"まで休憩中です。"_s));

        EVENTUALLY(!processOf(home, u"example-voice"_s).id.isNull());
        QCOMPARE(home.requestExit(processOf(home, u"example-voice"_s).id).status, 200);
        QCOMPARE(voice->waitForExit(), 0);
        QCOMPARE(voice->errors(), QString());
    }
};

QTEST_GUILESS_MAIN(PipPackageTest)
#include "tst_pippackage.moc"
