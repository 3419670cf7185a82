// A whole chat that the Brain watches over. ChatWindow::send() shows how to ask, and MessageView how to
// show the answers.

#include "chatwindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>
#include <QTranslator>

using mimamori::Conversation;
using mimamori::UiClient;
using namespace Qt::StringLiterals;

int main(int argc, char *argv[])
{
    QApplication app(argc, argv);
    QTranslator japanese;
    if (QLocale(QLocale().uiLanguages().value(0)).language() == QLocale::Japanese
        && japanese.load(u":/chat/chat_ja.qm"_s))
        QApplication::installTranslator(&japanese);

    QCommandLineParser parser;
    parser.setApplicationDescription(ChatWindow::tr("A small chat that the Brain watches over."));
    parser.addHelpOption();
    parser.process(app);

    UiClient client;
    if (const auto error = client.start({.kind = u"example-chat"_s,
                                         .policy = u"multi"_s,
                                         .version = QStringLiteral(EXAMPLE_VERSION),
                                         .quitsOnTermination = true})) {
        qCritical().noquote() << error->message;
        QMessageBox box(QMessageBox::Critical, ChatWindow::tr("Chat"), error->message);
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return error->exitCode;
    }
    QObject::connect(&client, &UiClient::exitRequested, &app, &QApplication::quit);

    Conversation conversation;
    ChatWindow window(client, conversation);
    window.show();

    const int exitCode = QApplication::exec();
    client.stop(exitCode);
    return exitCode;
}
