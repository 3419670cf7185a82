#include <mimamori/uiclient.h>

#include <QCoreApplication>

int main(int argc, char *argv[])
{
    QCoreApplication app(argc, argv);
    auto *client = new mimamori::UiClient(&app);
    if (const auto error = client->start({.kind = QCoreApplication::arguments().value(1)}))
        return error->exitCode;
    QObject::connect(client, &mimamori::UiClient::exitRequested, &app, &QCoreApplication::quit);
    return QCoreApplication::exec();
}
