#include "assistants.h"
#include "uitesting.h"

#include <mimamori/conversationmodel.h>

#include <QAbstractItemModelTester>
#include <QMetaEnum>
#include <QSignalSpy>

using namespace mimamori;
using namespace mimamori::test;

namespace {

template <typename Enum>
QString nameOf(Enum value)
{
    return QString::fromUtf8(QMetaEnum::fromType<Enum>().valueToKey(static_cast<int>(value)));
}

} // namespace

class ConversationModelTest : public QObject
{
    Q_OBJECT

    std::optional<ScriptedAssistant> assistant;
    std::optional<Conversation> conversation;
    ConversationModel *model = nullptr;

    void open(const QUuid &sessionId = {})
    {
        model = conversation
                    .emplace(Conversation::Options{.sessionId = sessionId, .home = assistant->home.path()})
                    .messages();
        new QAbstractItemModelTester(model, model);
    }
    /// "Question Hi | Answer Streaming Hel"
    [[nodiscard]] QString rows() const
    {
        QStringList lines;
        for (int number = 0; number < model->rowCount(); ++number) {
            const ConversationModel::Row row = model->at(number);
            QStringList words{
                nameOf(row.kind),
                row.status == ConversationModel::Status::Settled ? QString() : nameOf(row.status),
                row.stopReason ? nameOf(*row.stopReason) : QString(),
                row.failure ? row.failure->code : QString(), row.tool.isEmpty() ? row.text : row.tool};
            words.removeAll(QString());
            lines << words.join(u' ');
        }
        return lines.join(u" | ");
    }

private Q_SLOTS:
    void init()
    {
        QVERIFY(assistant.emplace().start());
        open();
    }
    void cleanup() { conversation.reset(); }

    void theRowsOfAQuestionStayTogether()
    {
        const QSignalSpy busyChanges(model, &ConversationModel::busyChanged);
        conversation->send(u"One"_s);
        QVERIFY(assistant->callLights(u"hall"_s, u"Wait."_s));
        conversation->send(u"Two"_s);
        EVENTUALLY_EQUAL(
            rows(),
            u"Question One | Answer Wait. | Approval Open lights | Question Two | Answer Streaming"_s);
        conversation->answerApproval(model->at(2).promptId, true);
        QCOMPARE(model->at(2).status, ConversationModel::Status::Sending);
        QVERIFY(assistant->say(u"On."_s) && assistant->say(u"Yes."_s));
        EVENTUALLY_EQUAL(rows(), u"Question One | Answer Wait. | Approval Approved lights | Answer On. | "
                                 "ToolCall lights | Question Two | Answer Yes."_s);
        QCOMPARE(model->at(3).agent, u"default"_s);
        QVERIFY(!model->isBusy());
        QCOMPARE(busyChanges.size(), 2);
    }

    void aCancelledAnswerClosesItsApproval()
    {
        conversation->send(u"One"_s);
        QVERIFY(assistant->callLights());
        EVENTUALLY_EQUAL(rows(), u"Question One | Approval Open lights"_s);
        conversation->cancel();
        EVENTUALLY_EQUAL(rows(),
                         u"Question One | Approval Expired lights | ToolCall lights | Shortfall Aborted"_s);
    }

    void aDeletedReplyNeverLooksWhole()
    {
        ConversationReply *reply = conversation->send(u"One"_s);
        QVERIFY(assistant->beginToSay(u"Once"_s));
        EVENTUALLY_EQUAL(rows(), u"Question One | Answer Streaming Once"_s);
        delete reply;
        QCOMPARE(rows(), u"Question One | Answer Once | Shortfall Aborted"_s);
        QVERIFY(!model->isBusy());
    }

    void aMistypedOptionAsksNothing()
    {
        conversation->send(u"One"_s, {{u"dryrun"_s, true}});
        EVENTUALLY(!model->isBusy());
        VERIFY_CONTAINS(model->at(1).failure->message, u"\"dryrun\""_s);
        QVERIFY(assistant->ollama.chats.isEmpty());
    }

    void theHistoryIsLoadedAndRemoved()
    {
        conversation->send(u"One"_s);
        QVERIFY(assistant->say(u"Yes."_s));
        conversation->send(u"Two"_s);
        QVERIFY(assistant->nextChat());
        assistant->lastChat().refuse(500, u"out of memory"_s);
        const QString all =
            u"Question One | Answer Yes. | Question Two | Shortfall Aborted provider_failed"_s;
        EVENTUALLY_EQUAL(rows(), all);

        open(conversation->sessionId());
        conversation->loadMessages();
        EVENTUALLY_EQUAL(rows(), all);
        QCOMPARE(model->at(1).agent, u"default"_s);
        conversation->remove();
        EVENTUALLY_EQUAL(rows(), QString());
    }

    void aHistoryThatCannotBeReadIsNotAnEmptyOne()
    {
        conversation->send(u"One"_s);
        QVERIFY(assistant->say(u"Yes."_s));
        EVENTUALLY(!model->isBusy());
        assistant->home.brain->kill();
        const QSignalSpy failures(&*conversation, &Conversation::callFailed);
        conversation->loadMessages();
        EVENTUALLY_EQUAL(failures.size(), 1);
        QCOMPARE(failures[0][0].toString(), u"unreachable"_s);
        QCOMPARE(rows(), u"Question One | Answer Yes."_s);
    }
};

QTEST_GUILESS_MAIN(ConversationModelTest)
#include "tst_conversationmodel.moc"
