#include "faults/scenarios.h"

#include "history/formerdatabase.h"
#include "protocol/conversation.h"
#include "protocol/overview.h"
#include "support/device.h"
#include "support/testing.h"

namespace mimamori::test {
namespace {

constexpr QUuid bystander(1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
const QString noteSaved = u"Noted"_s;
const QString noteFailed = u"Not noted"_s;
const QByteArray damage = "{\"version\": 1, \"cut sho"_ba;
const QByteArray firstViewToken = "the-token-before-its-rotation"_ba;

Heard heardOf(const Answer &answer)
{
    if (answer.status == 0)
        return Heard::Nothing;
    if (answer.status == 200)
        return Heard::Acknowledged;
    QTest::qCompare(answer.summary(), u"507 storage_failed"_s, "refusal", "expected", __FILE__, __LINE__);
    return Heard::Refused;
}

Heard heardOf(const Finished &command)
{
    if (command.exitCode < 0)
        return Heard::Nothing;
    return command.exitCode == 0 ? Heard::Acknowledged : Heard::Refused;
}

Heard registerKind(BrainFixture &f, const QString &kind)
{
    const Heartbeat heartbeat = heartbeatOf(kind);
    f.home.send(heartbeat);
    return heardOf(f.home.registerTarget(heartbeat.key));
}

Heard registerChat(BrainFixture &f)
{
    return registerKind(f, u"chat"_s);
}

void registerVoice(BrainFixture &f)
{
    QCOMPARE(registerKind(f, u"voice"_s), Heard::Acknowledged);
}

Heard unregisterVoice(BrainFixture &f)
{
    return heardOf(f.home.perform({ActionKind::Unregister, false, heartbeatOf(u"voice"_s).key}));
}

auto registerVoiceAndDamage(const QString &file)
{
    return [file](BrainFixture &f) {
        registerVoice(f);
        f.home.brain->kill();
        writeFile(f.home.path(file), damage);
    };
}

void verifyDamageIsKept(BrainFixture &f)
{
    QVERIFY(std::ranges::any_of(f.home.status().warnings, [&](const Warning &warning) {
        return readFile(f.home.path(warning.quarantinedAs)) == damage;
    }));
}

Heard say(BrainFixture &f, const QString &message, const QUuid &session)
{
    const Answer answer =
        f.ask(message, {{u"session_id"_s, toString(session)}, {u"dry_run"_s, false}})->wait();
    return answer["answer"] == noteFailed ? Heard::Refused : heardOf(answer);
}

void layOutFormerHistory(BrainFixture &f)
{
    f.home.brain->kill();
    writeFile(f.home.path(u"history.sqlite"_s), readFile(sourcePath(u"tests/fixtures/history-1.sqlite"_s)));
    FormerDatabase database(f.home.path(u"history.sqlite"_s));
    for (const char *statement :
         {"UPDATE sessions SET id = ?, expires_at = 1e14", "UPDATE turns SET session = ?",
          "UPDATE messages SET session = ?", "UPDATE requests SET session = ?"})
        std::ignore = database.value(statement, {toString(bystander)});
    VERIFY_OK(database.outcome());
}

QList<Scenario> registryScenarios()
{
    const QStringList registryWrite{u"sync audit.jsonl"_s, u"rename registry.json"_s, u"sync-folder ."_s,
                                    u"sync-folder generations"_s};
    return {
        {.name = "the first registration",
         .prepare = [](BrainFixture &) {},
         .change = registerChat,
         .after = u"target chat"_s,
         .landmarks = registryWrite,
         .hardStep = {u"rename registry.json"_s, u"sync-folder"_s},
         .audited = u"targets.register"_s},
        {.name = "a replacement that prunes a generation",
         .prepare =
             [](BrainFixture &f) {
                 registerVoice(f);
                 f.home.set("registry.generation_days", "0");
                 f.home.set("registry.generation_keep", "1");
             },
         .change =
             [](BrainFixture &f) {
                 const Heartbeat chat = heartbeatOf(u"chat"_s);
                 f.home.send(chat);
                 return heardOf(
                     f.home.perform({ActionKind::Replace, false, chat.key, heartbeatOf(u"voice"_s).key}));
             },
         .before = u"target voice"_s,
         .after = u"target chat"_s,
         .landmarks = registryWrite + QStringList{u"unlink generations/registry-00000001.json"_s},
         .audited = u"targets.replace"_s},
        {.name = "a removal after a torn audit line",
         .prepare =
             [](BrainFixture &f) {
                 registerVoice(f);
                 const QString audit = f.home.path(u"audit.jsonl"_s);
                 writeFile(audit, readFile(audit) + damage);
             },
         .change = unregisterVoice,
         .before = u"target voice"_s,
         .landmarks = QStringList{u"rename audit.jsonl.torn-"_s} + registryWrite,
         .audited = u"targets.remove"_s,
         .verify =
             [](BrainFixture &f) {
                 QVERIFY(f.home.audited().contains("system audit.torn_line accepted"_L1));
                 QVERIFY(!f.filesWith(damage).filter(u"audit.jsonl.torn-"_s).isEmpty());
             }},
    };
}

QList<Scenario> recoveryScenarios()
{
    return {
        {.name = "a recovery of a corrupt registry",
         .prepare = registerVoiceAndDamage(u"registry.json"_s),
         .change = registerChat,
         .before = u"target voice, warning registry.json"_s,
         .after = u"target chat, target voice, warning registry.json"_s,
         .landmarks = {u"rename warnings.json"_s, u"sync-folder ."_s, u"rename registry.json.corrupt-"_s,
                       u"rename registry.json"_s, u"sync audit.jsonl"_s},
         .audited = u"targets.register"_s,
         .verify = verifyDamageIsKept},
        {.name = "a recovery of a missing registry",
         .prepare =
             [](BrainFixture &f) {
                 registerVoice(f);
                 QVERIFY(QFile::remove(f.home.path(u"registry.json"_s)));
             },
         .change = unregisterVoice,
         .before = u"target voice, warning registry.json"_s,
         .after = u"warning registry.json"_s,
         .landmarks = {u"rename warnings.json"_s, u"rename registry.json"_s, u"sync audit.jsonl"_s},
         .audited = u"targets.remove"_s},
        {.name = "a recovery of corrupt warnings",
         .prepare = registerVoiceAndDamage(u"warnings.json"_s),
         .change = unregisterVoice,
         .before = u"target voice, warning warnings.json"_s,
         .after = u"warning warnings.json"_s,
         .landmarks = {u"rename warnings.json.corrupt-"_s, u"rename warnings.json"_s},
         .audited = u"targets.remove"_s,
         .verify = verifyDamageIsKept},
        {.name = "an acknowledgement",
         .prepare =
             [](BrainFixture &f) {
                 registerVoiceAndDamage(u"registry.json"_s)(f);
                 QVERIFY(f.home.startBrain());
             },
         .change =
             [](BrainFixture &f) {
                 return heardOf(f.home.perform({.kind = ActionKind::Acknowledge,
                                                .dryRun = false,
                                                .warningId = f.home.status().warnings.value(0).id}));
             },
         .before = u"target voice, warning registry.json"_s,
         .after = u"target voice"_s,
         .landmarks = {u"sync audit.jsonl"_s, u"rename warnings.json"_s},
         .hardStep = {u"rename warnings.json"_s, u"sync-folder"_s},
         .audited = u"warnings.ack"_s},
    };
}

QList<Scenario> historyScenarios()
{
    const QString logSync = u"sync sessions/"_s;
    return {
        {.name = "the first question",
         .prepare = [](BrainFixture &) {},
         .change = [](BrainFixture &f) { return say(f, u"Hello"_s, f.session); },
         .after = u"answer Hello"_s,
         .landmarks = {u"mkdir sessions"_s, logSync, u"sync-folder sessions"_s, logSync},
         .hardStep = {logSync, u"sync-folder"_s},
         .traits = Scenario::MayOutliveRefusal},
        {.name = "a turn that saves a note",
         .prepare =
             [](BrainFixture &f) {
                 QCOMPARE(say(f, u"Earlier"_s, bystander), Heard::Acknowledged);
                 f.home.set("agents.default.tools.memory_save", "\"allow\"");
             },
         .change = [](BrainFixture &f) { return say(f, u"Remember"_s, f.session); },
         .before = u"answer Earlier"_s,
         .after = u"answer Earlier, answer Noted"_s,
         .landmarks = {logSync, logSync, u"sync audit.jsonl"_s, u"rename notes.jsonl"_s, logSync, logSync},
         .audited = u"tool.call"_s,
         .verify =
             [](BrainFixture &f) { QCOMPARE(readFile(f.home.path(u"notes.jsonl"_s)).count("a note"), 1); },
         .traits = Scenario::MayOutliveRefusal},
        {.name = "a deletion of a session",
         .prepare =
             [](BrainFixture &f) {
                 QCOMPARE(say(f, u"Earlier"_s, bystander), Heard::Acknowledged);
                 QCOMPARE(say(f, u"Secret"_s, f.session), Heard::Acknowledged);
             },
         .change = [](BrainFixture &f) { return heardOf(f.deleteSession()); },
         .before = u"answer Earlier, answer Secret"_s,
         .after = u"answer Earlier"_s,
         .landmarks = {u"unlink sessions/"_s, u"sync-folder sessions"_s},
         .hardStep = {u"sync-folder sessions"_s},
         .verify = [](BrainFixture &f) { EVENTUALLY(f.filesWith("Secret").isEmpty()); },
         .traits = Scenario::MayOutliveRefusal | Scenario::NeedsNoRoom},
        {.name = "a second question",
         .prepare = [](BrainFixture &f) { QCOMPARE(say(f, u"Earlier"_s, f.session), Heard::Acknowledged); },
         .change = [](BrainFixture &f) { return say(f, u"Hello"_s + QString(4096, u' '), f.session); },
         .before = u"answer Earlier"_s,
         .after = u"answer Earlier, answer Hello"_s,
         .landmarks = {logSync, logSync},
         .hardStep = {logSync},
         .traits = Scenario::MayOutliveRefusal},
        {.name = "a migration of the history",
         .prepare = layOutFormerHistory,
         .change = [](BrainFixture &f) { return say(f, u"Hello"_s, f.session); },
         .before = u"answer 覚えました。"_s,
         .after = u"answer Hello, answer 覚えました。"_s,
         .landmarks = {u"rename sessions/"_s, u"rename notes.jsonl"_s, u"rename history.sqlite.migrated"_s,
                       u"unlink history.sqlite.migrated"_s, logSync},
         .hardStep = {u"rename history.sqlite.migrated"_s},
         .verify =
             [](BrainFixture &f) {
                 QStringList holders = f.filesWith("猫の名前はタマ");
                 holders.sort();
                 QCOMPARE(holders,
                          QStringList({u"notes.jsonl"_s, u"sessions/%1.jsonl"_s.arg(toString(bystander))}));
             },
         .traits = Scenario::MayOutliveRefusal},
    };
}

QList<Scenario> controlScenarios()
{
    return {
        {.name = "a halt",
         .prepare = registerVoice,
         .change = [](BrainFixture &f) { return heardOf(f.control(ActionKind::Halt)); },
         .before = u"target voice"_s,
         .after = u"halted, target voice"_s,
         .landmarks = {u"rename HALT"_s, u"sync-folder ."_s},
         .traits = Scenario::SucceedsUnrecorded | Scenario::NeedsNoRoom},
        {.name = "a resumption",
         .prepare = [](BrainFixture &f) { QCOMPARE(f.control(ActionKind::Halt).status, 200); },
         .change = [](BrainFixture &f) { return heardOf(f.control(ActionKind::Resume)); },
         .before = u"halted"_s,
         .landmarks = {u"sync audit.jsonl"_s, u"sync-folder ."_s},
         .hardStep = {u"sync-folder"_s},
         .audited = u"control.resume"_s,
         .traits = Scenario::NeedsNoRoom},
        {.name = "mimamori restore",
         .prepare =
             [](BrainFixture &f) {
                 registerVoice(f);
                 QCOMPARE(registerChat(f), Heard::Acknowledged);
             },
         .change = [](BrainFixture &f) { return heardOf(f.home.cli({u"restore"_s, u"1"_s})); },
         .before = u"target chat, target voice"_s,
         .after = u"target voice"_s,
         .landmarks = {u"sync audit.jsonl"_s, u"rename registry.json"_s, u"sync-folder generations"_s},
         .audited = u"registry.restore"_s,
         .traits = Scenario::IsCommand},
        {.name = "mimamori token rotate",
         .prepare = [](BrainFixture &f) { writeFile(f.home.path(u"tokens/view"_s), firstViewToken); },
         .change = [](BrainFixture &f) { return heardOf(f.home.cli({u"token"_s, u"rotate"_s, u"view"_s})); },
         .before = u"first token"_s,
         .landmarks = {u"sync audit.jsonl"_s, u"rename tokens/view"_s, u"sync-folder tokens"_s},
         .audited = u"token.rotate"_s,
         .traits = Scenario::IsCommand},
    };
}

/// Its token and its digits are kept in the home, since that is copied for each trial.
auto letPhoneAsk(bool isAllowed)
{
    return [isAllowed](BrainFixture &f) {
        const Device phone(f.home, u"phone"_s);
        QVERIFY(!isAllowed || phone.allow());
        writeFile(f.home.path(u"phone"_s), phone.token() + ' ' + phone.ticket.code.toLatin1());
    };
}

QList<Scenario> deviceScenarios()
{
    const QStringList write{u"sync audit.jsonl"_s, u"rename devices.json"_s, u"sync-folder ."_s};
    return {
        {.name = "mimamori devices allow",
         .prepare = letPhoneAsk(false),
         .change =
             [](BrainFixture &f) {
                 return heardOf(
                     f.home.cli({u"devices"_s, u"allow"_s,
                                 QString::fromLatin1(readFile(f.home.path(u"phone"_s)).right(6))}));
             },
         .after = u"device"_s,
         .landmarks = write,
         .audited = u"devices.allow"_s,
         .traits = Scenario::IsCommand},
        {.name = "mimamori devices revoke",
         .prepare = letPhoneAsk(true),
         .change =
             [](BrainFixture &f) { return heardOf(f.home.cli({u"devices"_s, u"revoke"_s, u"phone"_s})); },
         .before = u"device"_s,
         .landmarks = write,
         .traits = Scenario::IsCommand},
    };
}

} // namespace

const QList<Scenario> &allScenarios()
{
    static const QList<Scenario> all = registryScenarios() + recoveryScenarios() + historyScenarios()
                                       + controlScenarios() + deviceScenarios();
    return all;
}

void scriptModel(BrainFixture &f)
{
    f.ollama.onChat = [](ScriptedOllama::Chat &chat) {
        const QString last = BrainFixture::linesOf(chat.json.value("messages"_L1)).last();
        if (last == "user: Remember"_L1)
            chat.callTool(u"memory_save"_s, QJsonObject{{u"text"_s, u"a note"_s}});
        else if (last.startsWith("tool: "_L1))
            chat.say(last == "tool: Saved."_L1 ? noteSaved : noteFailed);
        else
            chat.say(last.section(u' ', 1).trimmed());
        chat.finish();
    };
}

QString factsOf(const BrainFixture &f)
{
    const Status status = f.home.status();
    if (status.brain.instanceId.isNull())
        return u"no status"_s;
    QStringList facts;
    for (const TargetStatus &target : status.targets)
        facts << "target "_L1 + target.key.uiKind;
    for (const Warning &warning : status.warnings) {
        if (warning.kind != WarningKind::GenerationFailed)
            facts << "warning "_L1 + warning.file;
    }
    if (status.brain.halt)
        facts << u"halted"_s;
    if (f.home.token(Role::View) == firstViewToken)
        facts << u"first token"_s;
    if (get(f.home.brainUrl(rolePath), readFile(f.home.path(u"phone"_s)).split(' ').first()).status == 200)
        facts << u"device"_s;

    for (const QUuid &session : {bystander, f.session}) {
        const Answer history =
            get(f.home.brainUrl(sessionPath(session, u"/history"_s)), f.home.token(Role::Conversation));
        if (history.status != 200 && history.status != 404)
            facts << history.summary();
        for (const QJsonArray messages = history["messages"].toArray(); const QJsonValue message : messages) {
            if (message["stop_reason"_L1] == "end"_L1 && message["content"_L1] != noteFailed)
                facts << "answer "_L1 + message["content"_L1].toString();
        }
    }
    facts.sort();
    facts.removeDuplicates();
    return facts.join(", "_L1);
}

} // namespace mimamori::test
