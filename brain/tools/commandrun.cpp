#include "tools/commandrun.h"

#include "protocol/json.h"
#include "tools/keeper.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace mimamori {
namespace {

constexpr qsizetype keptErrorBytes = 2048;
constexpr int msToEnd = 1000;

/// A character that a limit has cut in two is left out.
std::optional<QString> decodeOutput(const QByteArray &bytes)
{
    QStringDecoder decoder(QStringDecoder::Utf8);
    const QString text = decoder(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(text.trimmed());
}

} // namespace

ToolSurroundings ToolSurroundings::from(const QProcessEnvironment &brainEnvironment, const QString &folder)
{
    static const QRegularExpression harmless(
        QRegularExpression::anchoredPattern(
            u"PATH|LD_LIBRARY_PATH|HOME|USER|LOGNAME|LANG|LANGUAGE|LC_[A-Z]+|TZ|TMPDIR"
            "|SYSTEMROOT|PATHEXT|TEMP|TMP|USERPROFILE"),
        QRegularExpression::CaseInsensitiveOption);
    ToolSurroundings surroundings{.folder = folder};
    for (const QStringList names = brainEnvironment.keys(); const QString &name : names) {
        if (harmless.match(name).hasMatch())
            surroundings.environment.insert(name, brainEnvironment.value(name));
    }
    return surroundings;
}

CommandRun::CommandRun(ToolSettings tool, const ToolSurroundings &surroundings, QObject *parent)
    : QObject(parent)
    , m_tool(std::move(tool))
{
    m_process.setProcessEnvironment(surroundings.environment);
    m_process.setWorkingDirectory(surroundings.folder);
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &CommandRun::read);
    connect(&m_process, &QProcess::readyReadStandardError, this, &CommandRun::read);
    connect(&m_process, &QProcess::finished, this, &CommandRun::finish);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        m_whyCut = u"The tool cannot be started: %1."_s.arg(m_process.errorString());
        finish();
    });
    m_deadline.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this, [this] {
        cut(u"The tool was ended after %1 s. It may have had part of its effect."_s.arg(
            toSeconds(m_tool.timeout)));
    });
}

CommandRun::~CommandRun()
{
    m_process.disconnect(this);
    endKept(m_process);
    m_process.waitForFinished(msToEnd);
}

void CommandRun::start(const QJsonObject &input, const Cancellation &cancellation,
                       const Callback<QString> &done)
{
    m_done = done;
    cancellation.onCancel(this, [this] { cut(u"The tool was cancelled."_s); });
    m_deadline.start(std::min<Duration>(m_tool.timeout, 24h));
    startKept(m_process, m_tool.command, m_tool.interruptible ? AtBrainDeath::End : AtBrainDeath::Finish,
              m_deadline.intervalAsDuration());
    if (m_process.state() == QProcess::NotRunning)
        return;
    m_process.write(toCompactJson(input) + '\n');
    m_process.closeWriteChannel();
}

void CommandRun::read()
{
    m_errors += m_process.readAllStandardError().left(keptErrorBytes - m_errors.size());
    m_output += m_process.readAllStandardOutput();
    if (m_output.size() <= m_tool.maxOutputBytes)
        return;
    m_output.truncate(m_tool.maxOutputBytes);
    m_hasOverflowed = true;
    if (m_tool.interruptible)
        cut(u"The tool was ended, as it wrote too much."_s);
}

void CommandRun::cut(const QString &reason)
{
    if (m_whyCut.isEmpty())
        m_whyCut = reason;
    endKept(m_process);
}

void CommandRun::finish()
{
    m_deadline.stop();
    deleteLater();
    m_done(outcome());
}

Result<QString> CommandRun::outcome() const
{
    const auto notUtf8 =
        u"[Its output is not UTF-8, and cannot be read. The operator must have it write UTF-8]"_s;
    const auto decoded = decodeOutput(m_output);
    QString output = decoded.value_or(notUtf8);
    if (m_hasOverflowed)
        output += u"\n[Cut at the limit of %1 bytes]"_s.arg(m_tool.maxOutputBytes);
    const bool hasSucceeded = m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() == 0;
    if (m_whyCut.isEmpty() && hasSucceeded) {
        if (!decoded)
            return Error{ErrorCode::Failed, "The tool ran, and has had its effect.\n"_L1 + output};
        return output.isEmpty() ? u"Done, with no output."_s : output;
    }

    QStringList lines{m_whyCut.isEmpty() ? u"The tool failed with exit code %1."_s.arg(m_process.exitCode())
                                         : m_whyCut,
                      output, decodeOutput(m_errors).value_or(notUtf8)};
    lines.removeAll(QString());
    return Error{ErrorCode::Failed, lines.join(u'\n')};
}

} // namespace mimamori
