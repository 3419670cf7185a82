#pragma once

#include "protocol/result.h"

#include <QHash>
#include <QObject>

namespace QKeychain {
class Job;
}

namespace mimamori {

/// The token of each saved connection, in the system's keychain. Without one, or with a locked one, a token
/// is kept for this run only, and never in a file. No call blocks; a callback may come before the call
/// returns.
class TokenVault : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// An empty value: none is stored. An error says why the keychain cannot tell.
    void read(const QString &connectionId, const Callback<QByteArray> &done);
    /// Whatever the outcome, read() gives the token for the rest of this run.
    void write(const QString &connectionId, const QByteArray &token, const Callback<> &done);
    void remove(const QString &connectionId, const Callback<> &done = [](const Result<> &) { });

private:
    /// Takes the job. An error is the bare cause.
    void run(QKeychain::Job *job, const QString &connectionId, const Callback<> &done);

    QHash<QString, QByteArray> m_ofThisRun;
};

} // namespace mimamori
