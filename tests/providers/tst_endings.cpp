#include "conversation/brainfixture.h"
#include "providers/strictprovider.h"
#include "support/testing.h"

#include <QRandomGenerator>

#include <deque>

using namespace mimamori;
using namespace mimamori::test;

namespace {

using Reply = StrictProvider::Reply;
using Finish = StrictProvider::Ending;

/// What the client or the operator does meanwhile.
enum class Blow { None, Cancel, HangUp, Kill };

struct Step
{
    const char *name;
    std::function<void(Reply &)> play;
    Blow blow = Blow::None;
    bool needsTools = false;
};

auto saying(const QString &text, std::optional<Finish> ending)
{
    return [=](Reply &reply) {
        reply.say(text);
        if (ending)
            reply.finish(*ending);
    };
}

auto calling(const QStringList &tools, const QString &arguments = u"{\"query\": \"x\"}"_s,
             Finish ending = Finish::Whole)
{
    return [=](Reply &reply) {
        for (const QString &tool : tools)
            reply.callTool(tool, arguments);
        reply.finish(ending);
    };
}

QList<Step> allSteps()
{
    const QString search = u"memory_search"_s;
    return {
        {"an answer", saying(u"Yes."_s, Finish::Whole)},
        {"no text", saying({}, Finish::Whole)},
        {"blank text", saying(u" \n"_s, Finish::Whole)},
        {"the limit", saying(u"It is "_s, Finish::Length)},
        {"thinking alone", saying(u"<think>Hm"_s, Finish::Length)},
        {"a refusal", saying({}, Finish::Refusal)},
        {"an error", [](Reply &reply) { reply.reply(500, QJsonObject()); }},
        {"a cut",
         [](Reply &reply) {
             reply.say(u"It is"_s);
             reply.cut();
         }},
        {"a cancel in silence", [](Reply &) {}, Blow::Cancel},
        {"a cancel in text", saying(u"It is"_s, {}), Blow::Cancel},
        {"a hang-up in text", saying(u"It is"_s, {}), Blow::HangUp},
        {"a call", calling({search}), Blow::None, true},
        {"two calls", calling({search, search}), Blow::None, true},
        {"text and a call",
         [=](Reply &reply) {
             reply.say(u"Wait."_s);
             calling({search})(reply);
         },
         Blow::None, true},
        {"a call of no tool", calling({u"no such.tool"_s})},
        {"broken arguments", calling({search}, u"{\"que"_s), Blow::None, true},
        {"a call at the limit", calling({search}, u"{\"que"_s, Finish::Length), Blow::None, true},
        {"a cancel in a tool", calling({u"slow"_s, search}), Blow::Cancel, true},
        {"a hang-up in an approval", calling({u"guarded"_s}), Blow::HangUp, true},
        {"a kill in a tool", calling({u"slow"_s}), Blow::Kill, true},
    };
}

} // namespace

/// However a turn ended, and at whichever server, the next question is one that every server accepts.
class EndingsTest : public QObject
{
    Q_OBJECT

    BrainFixture f;
    std::deque<StrictProvider> providers;
    const QList<Step> steps = allSteps();
    QStringList story;

    static bool hasTools(std::size_t server) { return allServers.at(server).second != Server::Gemma; }

    std::unique_ptr<Asking> ask(std::size_t server, const QUuid &session, const QJsonValue &think)
    {
        story << QLatin1StringView(allServers.at(server).first);
        return f.stream(u"Question %1"_s.arg(story.size()), {{u"session_id"_s, toString(session)},
                                                             {u"agent"_s, story.constLast()},
                                                             {u"dry_run"_s, false},
                                                             {u"progress"_s, true},
                                                             {u"think"_s, think}});
    }

    void strike(const Step &step, Asking &asking, const QUuid &session)
    {
        const auto isUnderWay = [&] {
            const QString last = asking.story().value(asking.story().size() - 1);
            return step.needsTools ? last == "tool slow started"_L1 || last.startsWith("approval"_L1)
                                   : last.startsWith("delta"_L1) || QByteArray(step.name).contains("silence");
        };
        EVENTUALLY(isUnderWay() || asking.isFinished());
        if (step.blow == Blow::HangUp)
            return asking.hangUp();
        if (step.blow == Blow::Cancel) {
            post(f.home.brainUrl(u"/session/%1/cancel"_s.arg(toString(session))),
                 f.home.token(Role::Conversation), QJsonObject());
            return;
        }
        f.home.brain->kill();
        QVERIFY(f.home.startBrain());
    }

    void playTurn(QRandomGenerator &random, std::size_t server, const QUuid &session)
    {
        const Step *last = nullptr;
        providers[server].onRequest = [&](Reply &reply) {
            do
                last = &steps[random.bounded(int(steps.size()))];
            while (last->needsTools && !hasTools(server));
            story << QLatin1StringView(last->name);
            last->play(reply);
        };
        const bool canThink = allServers.at(server).second >= Server::DeepSeek;
        const auto asking = ask(
            server, session, std::array<QJsonValue, 3>{QJsonValue(), false, canThink}.at(random.bounded(3)));
        EVENTUALLY(asking->isFinished() || (last && last->blow != Blow::None));
        if (!asking->isFinished())
            strike(*last, *asking, session);
        const int status = asking->wait()["error"]["provider"_L1]["status"_L1].toInt(500);
        providers[server].onRequest = {};
        QVERIFY2(
            last && status == 500,
            qPrintable(
                (story + providers[server].refusals.mid(providers[server].refusals.size() - 1)).join(u'\n')));
    }

private Q_SLOTS:
    void initTestCase()
    {
        f.addTool("slow", "sleep 600");
        f.addTool("guarded", "true");
        for (std::size_t server = 0; server < allServers.size(); ++server) {
            const QByteArray name = allServers.at(server).first;
            const ProviderSettings settings = providers.emplace_back(allServers.at(server).second).settings();
            f.home.set("providers." + name + ".kind", "'"_ba + wireName(settings.kind).data() + '\'');
            f.home.set("providers." + name + ".url", '\'' + settings.url.toEncoded() + '\'');
            f.home.set("agents." + name + ".provider", '\'' + name + '\'');
            f.home.set("agents." + name + ".system_prompt", "'Be brief.'");
            f.home.set("agents." + name + ".temperature", "0.7");
            f.home.set("agents." + name + ".tell_time", "true");
            f.home.set("agents." + name + ".max_steps", "3");
            if (hasTools(server))
                f.home.set("agents." + name + ".tools",
                           "{memory_search = 'allow', slow = 'allow', guarded = 'ask'}");
        }
        QVERIFY(f.home.startBrain());
    }

    void theNextQuestionIsAccepted_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < (qEnvironmentVariableIsSet("MIMAMORI_TEST_LONG") ? 500 : 18); ++seed)
            QTest::addRow("%d", seed) << seed;
    }
    void theNextQuestionIsAccepted()
    {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        const QUuid session = QUuid::createUuid();
        story.clear();
        for (int turn = 0; turn < 8 && !QTest::currentTestFailed(); ++turn) {
            const bool staysWithOne = std::size_t(seed) < allServers.size();
            playTurn(random, staysWithOne ? seed : random.bounded(int(allServers.size())), session);
        }
        for (std::size_t server = 0; server < allServers.size() && !QTest::currentTestFailed(); ++server) {
            providers[server].onRequest = saying(u"Yes."_s, Finish::Whole);
            QVERIFY2(
                ask(server, session, {})->outcome() == "end: Yes."_L1,
                qPrintable((story + providers[server].refusals.mid(providers[server].refusals.size() - 1))
                               .join(u'\n')));
        }
    }

    void aSignatureComesBackThroughTheOpenAiRouteToo()
    {
        for (const Server server : {Server::Gemini, Server::DeepSeek, Server::AnthropicOlder}) {
            const auto index = static_cast<std::size_t>(server);
            QJsonObject request = object("{'tools': [{'type': 'function', 'function': {'name': 'lights'}}], "
                                         "'reasoning_effort': 'low'}");
            QJsonArray messages{object("{'role': 'user', 'content': 'Hi'}")};
            const auto complete = [&] {
                request.insert("model"_L1, QLatin1StringView(allServers.at(index).first));
                request.insert("messages"_L1, messages);
                return post(f.home.brainUrl(u"/v1/chat/completions"_s), f.home.token(Role::Conversation),
                            request);
            };
            providers[index].onRequest = calling({u"lights"_s});
            const QJsonValue calls = complete()["choices"][0]["message"_L1]["tool_calls"_L1];
            messages << QJsonObject{{u"role"_s, u"assistant"_s}, {u"tool_calls"_s, calls}}
                     << QJsonObject{{u"role"_s, u"tool"_s},
                                    {u"content"_s, u"On"_s},
                                    {u"tool_call_id"_s, calls[0]["id"_L1]}};
            providers[index].onRequest = saying(u"Done."_s, Finish::Whole);
            QCOMPARE(complete().summary(), "200"_L1);
            QVERIFY(providers[index].accepted.last()->body.contains("signed-"));
        }
    }

    void aStateGoesOnlyToTheProviderThatGaveIt()
    {
        for (const StrictProvider &giver : providers) {
            for (const StrictProvider &other : providers) {
                const auto hasForeignState = [&](const auto &request) {
                    return std::ranges::any_of(giver.issued, [&](const QString &state) {
                        return request->body.contains(state.toUtf8());
                    });
                };
                QVERIFY(&giver == &other || std::ranges::none_of(other.accepted, hasForeignState));
            }
        }
    }
};

QTEST_GUILESS_MAIN(EndingsTest)
#include "tst_endings.moc"
