#include "connections/tokenvault.h"

#include "connections/keychaincheck.h"

#include <QTimer>
#include <qt6keychain/keychain.h>

namespace mimamori {
namespace {

constexpr QLatin1StringView serviceName = "Mimamori"_L1;
constexpr auto jobTimeout = 5s;

Error failure(const QString &message)
{
    return {ErrorCode::Failed, message};
}

} // namespace

void TokenVault::read(const QString &connectionId, const Callback<QByteArray> &done)
{
    if (m_ofThisRun.contains(connectionId))
        return done(m_ofThisRun.value(connectionId));
    auto *job = new QKeychain::ReadPasswordJob(serviceName);
    run(job, connectionId, [job, done](const Result<> &outcome) {
        if (outcome)
            return done(job->textData().toUtf8());
        done(failure(tr("%1 Enter the token again to use it until you quit.").arg(outcome.error().message)));
    });
}

void TokenVault::write(const QString &connectionId, const QByteArray &token, const Callback<> &done)
{
    m_ofThisRun.insert(connectionId, token);
    auto *job = new QKeychain::WritePasswordJob(serviceName);
    job->setTextData(QString::fromUtf8(token));
    run(job, connectionId, [done](const Result<> &outcome) {
        done(outcome ? outcome
                     : failure(tr("%1 The token is kept only until you quit.").arg(outcome.error().message)));
    });
}

void TokenVault::remove(const QString &connectionId, const Callback<> &done)
{
    m_ofThisRun.remove(connectionId);
    run(new QKeychain::DeletePasswordJob(serviceName), connectionId, done);
}

void TokenVault::run(QKeychain::Job *job, const QString &connectionId, const Callback<> &done)
{
    job->setKey(connectionId);
    job->setParent(this);
    checkKeychain(this, [this, job, done](KeychainState state) {
        if (state != KeychainState::Open) {
            job->deleteLater();
            return done(failure(state == KeychainState::Locked
                                    ? tr("The system's keychain is locked.")
                                    : tr("This system has no keychain that answers.")));
        }
        auto *deadline = new QTimer(job);
        const auto finish = [this, job, deadline, done](const Result<> &outcome) {
            deadline->stop();
            job->disconnect(this);
            done(outcome);
        };
        connect(deadline, &QTimer::timeout, this,
                [finish] { finish(failure(tr("The system's keychain does not answer."))); });
        connect(job, &QKeychain::Job::finished, this, [job, finish] {
            const bool isGood =
                job->error() == QKeychain::NoError || job->error() == QKeychain::EntryNotFound;
            finish(isGood ? Result<>()
                          : failure(tr("The system's keychain failed: %1.").arg(job->errorString())));
        });
        deadline->start(jobTimeout);
        // A started job deletes itself, and must outlive this object: the keychain's library calls back into
        // it.
        job->setParent(nullptr);
        job->start();
    });
}

} // namespace mimamori
