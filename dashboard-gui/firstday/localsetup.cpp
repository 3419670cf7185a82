#include "firstday/localsetup.h"

#include "model/language.h"
#include "protocol/wirenames.h"

#include <QDir>
#include <QStandardPaths>

namespace mimamori {

LocalSetUp::LocalSetUp(const QProcessEnvironment &environment)
{
    m_process.setProcessEnvironment(environment);
    m_process.setStandardInputFile(QProcess::nullDevice());
    m_process.setStandardOutputFile(QProcess::nullDevice());
}

LocalSetUp::~LocalSetUp()
{
    m_process.disconnect(this);
    m_process.waitForFinished();
}

bool LocalSetUp::isPossible() const
{
    return !find(u"mimamori"_s).isEmpty() && !find(u"mimamori-brain"_s).isEmpty();
}

void LocalSetUp::run(Reach reach, const Callback<> &done)
{
    if (isRunning())
        return;
    QStringList arguments{u"up"_s, u"--no-window"_s, u"--language"_s, wireName(Translation::spoken())};
    if (reach == Reach::Network)
        arguments << u"--lan"_s;
    m_process.disconnect(this);
    connect(&m_process, &QProcess::errorOccurred, this, [this, done](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            done(Error{ErrorCode::Failed, m_process.errorString()});
    });
    connect(&m_process, &QProcess::finished, this, [this, done](int exitCode, QProcess::ExitStatus status) {
        const QString errors = QString::fromUtf8(m_process.readAllStandardError()).trimmed();
        if (status == QProcess::NormalExit && exitCode == 0)
            return done({});
        done(Error{ErrorCode::Failed, errors.isEmpty() ? m_process.errorString() : errors});
    });
    m_process.start(find(u"mimamori"_s), arguments);
}

QString LocalSetUp::find(const QString &program) const
{
    const QString path = m_process.processEnvironment().value(u"PATH"_s);
    return QStandardPaths::findExecutable(program,
                                          QStringList(QCoreApplication::applicationDirPath())
                                              + path.split(QDir::listSeparator(), Qt::SkipEmptyParts));
}

} // namespace mimamori
