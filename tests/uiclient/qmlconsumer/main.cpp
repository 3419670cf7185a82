#include <mimamori/conversationmodel.h>
#include <mimamori/uiclient.h>

#include <QCoreApplication>
#include <QQmlApplicationEngine>

int main(int argc, char *argv[])
{
    QCoreApplication app(argc, argv);
    qmlRegisterType<mimamori::UiClient>("Mimamori", 1, 0, "UiClient");
    qmlRegisterType<mimamori::Conversation>("Mimamori", 1, 0, "Conversation");
    qmlRegisterUncreatableType<mimamori::ConversationModel>("Mimamori", 1, 0, "ConversationModel", {});
    qmlRegisterUncreatableType<mimamori::ConversationReply>("Mimamori", 1, 0, "ConversationReply", {});

    const QQmlApplicationEngine engine(QCoreApplication::arguments().value(1));
    return engine.rootObjects().isEmpty() ? 1 : QCoreApplication::exec();
}
