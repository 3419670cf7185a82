#include "driver.h"

#include "uiclient/uitesting.h"

#include <QJsonDocument>

namespace mimamori::test {
namespace {

/// A program in drivers/, with a command on each line of its input and an event on each of its output.
class ProgramDriver : public Driver
{
public:
    explicit ProgramDriver(std::unique_ptr<ChildProcess> process)
        : m_process(std::move(process))
    { }

    ~ProgramDriver() override
    {
        if (const QString errors = m_process->errors(); !errors.isEmpty())
            QTest::qFail(qPrintable(errors), __FILE__, __LINE__);
    }

protected:
    void send(const QJsonObject &command) override { m_process->write(toCompactJson(command) + '\n'); }

    QList<QJsonObject> events() override
    {
        QList<QJsonObject> all;
        for (const QStringList lines = m_process->output().split(u'\n'); const QString &line : lines)
            all.append(QJsonDocument::fromJson(line.toUtf8()).object());
        return all;
    }

private:
    std::unique_ptr<ChildProcess> m_process;
};

bool matches(const QJsonObject &event, const QString &name, const QString &id)
{
    return event["on"_L1] == name && event["id"_L1].toString() == id;
}

} // namespace

std::unique_ptr<Driver> Driver::start(const QString &client, const Installation &home, const Options &options)
{
    if (client == "qt"_L1)
        return makeQtDriver(options);
    const QString script = client == "node"_L1 ? u"node.js"_s : client + "_driver.py"_L1;
    const QStringList arguments{sourcePath("tests/clients/drivers/"_L1 + script), options.brainUrl.toString(),
                                options.token, options.sessionId.toString(QUuid::WithoutBraces)};
    return std::make_unique<ProgramDriver>(client == "node"_L1 ? home.spawn(findTool(client), arguments)
                                                               : spawnPython(home, arguments));
}

void Driver::ask(const QString &id, const QString &message, const QByteArray &options)
{
    send({{u"do"_s, u"ask"_s}, {u"id"_s, id}, {u"message"_s, message}, {u"options"_s, object(options)}});
}

void Driver::cancel(const QString &id)
{
    send({{u"do"_s, u"cancel"_s}, {u"id"_s, id}});
}

QString Driver::call(const QString &name, QJsonObject arguments)
{
    arguments.insert("do"_L1, name);
    send(arguments);
    return take(u"result"_s).value("code"_L1).toString();
}

QStringList Driver::history()
{
    send({{u"do"_s, u"history"_s}});
    const QJsonObject result = take(u"result"_s);
    return result["code"_L1] == "ok"_L1 ? result["messages"_L1].toVariant().toStringList()
                                        : QStringList{result["code"_L1].toString()};
}

QJsonObject Driver::take(const QString &name, const QString &id)
{
    QJsonObject found;
    const bool hasCome = waitUntil([&] {
        const QList<QJsonObject> all = events();
        for (qsizetype index = 0; index < all.size(); ++index) {
            if (matches(all[index], name, id) && !m_taken.contains(index)) {
                m_taken.insert(index);
                found = all[index];
                return true;
            }
        }
        return false;
    });
    return hasCome ? found : QJsonObject();
}

QStringList Driver::texts(const QString &name, const QString &id)
{
    QStringList found;
    for (const QList<QJsonObject> all = events(); const QJsonObject &event : all) {
        if (matches(event, name, id))
            found.append(event["text"_L1].toString());
    }
    return found;
}

} // namespace mimamori::test
