#pragma once

#include "runtime/capabilities.h"
#include "settings/assistantsettings.h"

#include <QProcess>
#include <QTimer>

namespace mimamori {

/// Where the operator's tools run.
struct ToolSurroundings
{
    QProcessEnvironment environment;
    QString folder;

    /// Takes over only the variables that are known to hold no secret.
    [[nodiscard]] static ToolSurroundings from(const QProcessEnvironment &brainEnvironment,
                                               const QString &folder);
};

/// One run of an operator's tool: its input on stdin, its result from stdout. It deletes itself when it has
/// ended.
class CommandRun : public QObject
{
    Q_OBJECT

public:
    CommandRun(ToolSettings tool, const ToolSurroundings &surroundings, QObject *parent);
    ~CommandRun() override;

    void start(const QJsonObject &input, const Cancellation &cancellation, const Callback<QString> &done);

private:
    void read();
    void cut(const QString &reason);
    void finish();
    [[nodiscard]] Result<QString> outcome() const;

    ToolSettings m_tool;
    QProcess m_process;
    QTimer m_deadline;
    Callback<QString> m_done;
    QByteArray m_output;
    QByteArray m_errors;
    bool m_hasOverflowed = false;
    QString m_whyCut;
};

} // namespace mimamori
